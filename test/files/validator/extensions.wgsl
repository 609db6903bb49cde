// RUN: check FILE
// RUN: check FILE --disable-feature fragment_depth --disable-feature linear_indexing 2>&1 | grep 'turned off'
struct Blend {
  @location(0) @blend_src(0) color: vec4f,
  @location(0) @blend_src(1) factor: vec4f,
}

struct Clipped {
  @builtin(clip_distances) distances: array<f32, 2>,
}

@fragment
fn shade(@builtin(primitive_index) primitive: u32) -> @builtin(frag_depth, less) f32 {
  return 0;
}

@compute @workgroup_size(32) @subgroup_size(32)
fn sum(@builtin(subgroup_id) subgroup: u32, @builtin(workgroup_index) workgroup: u32) {}
