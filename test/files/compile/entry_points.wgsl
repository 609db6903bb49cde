// RUN: compile FILE --format=ir
// RUN: compile FILE --format=ir --entry shade --override gain=0 --fold
// RUN: compile FILE -o out.spv
// RUN: compile FILE -o '{entry}.spv' && od -An -tx4 -N8 place.spv && od -An -tx4 -N8 shade.spv
// RUN: compile FILE --entry shade -o plain.spv && grep -c tint plain.spv
// RUN: compile FILE --entry shade -g -o named.spv && grep -ao 'tint\|entry_points.wgsl' named.spv
// RUN: compile empty.wgsl -o out.spv
override gain = 2u;

@vertex fn place(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }

@fragment fn shade(@builtin(sample_index) i: u32) -> @location(0) u32 {
  let tint = i * gain + 1;
  if i > 1 { discard; }
  return tint;
}
// FILE: empty.wgsl
fn helper() {}
