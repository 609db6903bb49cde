// RUN: compile FILE --stats -o 'out.{entry}.spv'
// A driver may end a loop early, so each of these indices keeps its guard.
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
@group(0) @binding(1) var<uniform> u: vec4u;

fn small() -> u32 {
  loop { if u.z < 4 { return u.z; } }
}

@compute @workgroup_size(1)
fn main() {
  while u.x >= 4 {}
  o[u.x] = 7;
  if u.y >= 4 {
    loop { if u.w == 0 { return; } }
  }
  o[u.y] = 7;
  o[small()] = 7;
}
