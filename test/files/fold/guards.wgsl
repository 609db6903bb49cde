// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> data: array<u32>;

fn bounded(x: u32, n: u32) -> u32 {
  if x >= n { return 0u; }
  return min(x, n - 1u);
}

fn same_length() {
  for (var i = 0u; i < arrayLength(&data); i++) {
    if i < arrayLength(&data) { data[min(i, arrayLength(&data) - 1u)] = 0u; }
  }
}

fn halving() {
  for (var s = 64u; s > 0u; s >>= 1u) { data[min(s, 64u)] = 0u; }
}

fn doubling() {
  for (var s = 1u; s < 64u; s *= 2u) { data[max(s, 1u)] = 0u; }
}

fn untouched_part(x: u32, c: bool) -> u32 {
  var v = vec2(x, 2u);
  if c { v.x = 1u; }
  return v.y;
}

// The first parts agree only on the second way, so they stay unknown.
fn parts_that_differ(x: u32) -> u32 {
  var v = vec2(x, 2u);
  if x != 5u { v.y = 3u; } else { v = vec2(5u, 4u); }
  return v.x;
}

fn no_common_part(c: bool, a: f32, b: f32) -> vec3f {
  var v = vec4f(a, a, a, 1);
  if c { v = vec4f(b, b, b, 0); }
  let w = v;
  return vec3f(w.x, w.y, w.z);
}

fn repeated(x: f32, y: f32, z: f32) -> f32 { return min(min(min(x, y), z), x); }

fn boxed(a: bool, b: bool) -> bool { return (u32(a) & u32(b)) != 0u; }
