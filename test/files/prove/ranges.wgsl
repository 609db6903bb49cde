// RUN: eval FILE --at 12:7
// RUN: eval FILE --at 14:9
// RUN: eval FILE --at 14:35
// RUN: eval FILE --at 16:7
// RUN: eval FILE --at 18:9 --format=json
// RUN: eval FILE --at 19:7
// RUN: eval FILE --at 21:51
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  let base = lane * 16u + 4u;
  for (var i = 0u; i < 4u; i++) {
    out[base] += (out[i] & 0xf0u) | i;
  }
  var mode = lane & 1u;
  if out[0] > 9u { mode = 7u; } else { mode = 20u; }
  out[mode] = 1u;
  let shade = unpack4x8unorm(out[1]).x * 255.0;
  var total = 0u;
  for (var i = 3u; i < 6u; i++) { _ = i; total += i; }
  out[2] = total + u32(shade);
}
