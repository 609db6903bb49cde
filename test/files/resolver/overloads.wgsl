@group(0) @binding(0) var depth: texture_depth_2d;
@group(0) @binding(1) var linear: sampler;

fn f(x: f32, v: vec3f, m: mat2x2f) {
  _ = mix(v, v);
  _ = m * v;
  _ = bitcast(x);
  _ = bitcast<vec2u>(x);
  _ = abs<f32>(x);
  _ = textureSampleCompare(depth, linear, v.xy, x);
}
