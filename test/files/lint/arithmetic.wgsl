const COUNT = 0u;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn comparisons(u: u32, i: i32, v: vec2u) -> bool {
  _ = u < 0;
  _ = 0u <= u;
  _ = u <= 0xffffffffu;
  _ = i > 2147483647;
  _ = all(v >= vec2u(0));

  // These depend on the value, or on a constant that may be changed.
  return u > 0u || i >= 0 || u < COUNT || any(v >= vec2u(0, 1));
}

@compute @workgroup_size(64)
fn divisors(@builtin(local_invocation_id) id: vec3u) {
  let n = out[0];
  var total = 0u;
  out[1] = n / total;
  out[2] %= id.x / 64u;
  out[3] = n / id.y + n / (n - n);
  if n == 0u { out[4] = 7u / n; }

  // These may be other than zero.
  var sum = 0u;
  for (var i = 0u; i < n; i++) { sum += out[i]; out[i] /= sum; }
  out[5] = n / sum + n / id.x;
}
