const bins = 256u;
override group_size = 64u;

@group(0) @binding(0) var<storage> samples: array<f32>;
@group(0) @binding(1) var<storage, read_write> counts: array<atomic<u32>, bins>;

@compute @workgroup_size(group_size)
fn count(@builtin(global_invocation_id) id: vec3u) {
  if id.x < arrayLength(&samples) {
    atomicAdd(&counts[min(u32(samples[id.x] * f32(bins)), bins - 1)], 1);
  }
}
