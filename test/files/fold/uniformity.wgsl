// RUN: fold FILE --stats
@group(0) @binding(0) var<uniform> size: u32;
@group(0) @binding(1) var<storage, read_write> out: u32;

@compute @workgroup_size(64)
fn keeps_the_uniform_operand(@builtin(local_invocation_index) lane: u32) {
  var copy = 0u;
  if lane > 3u { copy = size * size; } else { copy = size * size; }
  if (size * size + 1u) - 1u > 4u { workgroupBarrier(); }
  out = copy;
}

// `copy` equals `sum - 1u`, but is not known to be uniform.
@compute @workgroup_size(64)
fn is_declined(@builtin(local_invocation_index) lane: u32) {
  let sum = size * size + 1u;
  var copy = 0u;
  if lane > 3u { copy = size * size; } else { copy = size * size; }
  if sum - 1u > 4u { workgroupBarrier(); }
  out = copy;
}
