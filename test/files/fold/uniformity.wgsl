// RUN: fold FILE --stats
@group(0) @binding(0) var<uniform> size: u32;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  let limit = size;
  var copy = 0u;
  if lane > 3u { copy = size * size; } else { copy = size * size; }
  if (size * size + limit) - limit > 4u {
    workgroupBarrier();
  }
  if lane == size && copy > 0u { return; }
}

fn other() -> u32 {
  let two = 2u;
  return two * two;
}
