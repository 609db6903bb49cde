// RUN: compile FILE --format=ir --stats
@group(0) @binding(0) var<storage, read_write> data: array<i32>;
@group(0) @binding(1) var<storage> bytes: buffer;
var<workgroup> tile: array<i32, 64>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(global_invocation_id) id: vec3u) {
  // These three are proved safe.
  if id.x < arrayLength(&data) { tile[lane] = data[id.x] / i32(lane + 1); }
  // These are not.
  data[id.y] = tile[lane + 1] % data[0];
  data[0] = (*bufferView<vec2i>(&bytes, id.z))[lane];
  // A `let` hides a constant from the rules of shader creation.
  let far = -1;
  let zero = 0u;
  tile[far] = i32(lane / zero);
}
