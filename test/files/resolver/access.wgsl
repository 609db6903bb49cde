struct Light { colour: vec3f, range: f32 }
@group(0) @binding(0) var<storage, read_write> items: array<atomic<u32>>;
@group(0) @binding(1) var image: texture_2d<f32>;

fn f(light: Light, v: vec2f) {
  var w = v;
  _ = light.color;
  _ = light.range.x;
  _ = v.z;
  _ = v.xg;
  _ = v.xxxxx;
  _ = v.st;
  _ = v[2];
  _ = v[0.5];
  _ = light[0];
  _ = *v;
  _ = &v;
  _ = &w.x;
  _ = &image;
  _ = items[0];
  _ = items;
}
