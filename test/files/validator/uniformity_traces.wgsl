@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
var<workgroup> tile: array<u32, 64>;
var<workgroup> arrivals: atomic<u32>;

@fragment fn through_values(@location(0) uv: vec2f) {
  let distance = length(uv);
  var inside = false;
  inside = distance < 1;
  if inside {
    _ = textureSample(image, linear, uv);
    _ = dpdx(uv);
  }
}

fn after_return() {
  if tile[0] == 0 { return; }
  workgroupBarrier();
}

fn in_later_iteration() {
  var done = false;
  while !done {
    workgroupBarrier();
    done = atomicAdd(&arrivals, 1) > 8;
  }
}

fn short_circuit(p: ptr<workgroup, u32>) {
  _ = *p > 0 && workgroupUniformLoad(&tile[1]) > 0;
}

@compute @workgroup_size(64) fn argument(@builtin(local_invocation_index) index: u32) {
  _ = workgroupUniformLoad(&tile[index]);
}
