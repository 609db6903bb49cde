// What people write out of habit from other languages.
float gain = 1.0;
const int count = 3;
void clear() {}
@group(0) @binding(0) var<storage> o: array<f32>;

fn f(v: vec3f, n: i32) {
  float x = 1.0;
  vec3 colour;
  for (var i = 0; i < 4; ++i) {}
  _ = mod(v.x, 2.0);
  _ = o.length();
  _ = v.length();
  _ = v.dot(v);
  _ = clamp(v, 0.0, 1.0);
  _ = n * 0.5;
}
