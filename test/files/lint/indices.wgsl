var<workgroup> tile: array<u32, 64>;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn at(row: u32, column: u32) -> u32 { return row * 8u + column; }
fn read(i: u32) -> u32 { return tile[i]; }
fn read_sometimes(i: u32) -> u32 { return tile[i]; }

@compute @workgroup_size(8, 8)
fn main(@builtin(local_invocation_index) i: u32, @builtin(local_invocation_id) id: vec3u) {
  tile[i + 64u] = 1u;
  tile[at(id.y + 8u, id.x)] = read(i + 100u);
  tile[i32(i) - 64] = 1u;
  let n = out[0];
  if n >= 64u { tile[n] = 1u; }
  out[arrayLength(&out)] = 1u;
  if n >= arrayLength(&out) { out[n] = 1u; }
  var k = 0u;
  for (; k < 64u; k++) { tile[k] = 0u; }
  tile[k] = 1u;
  for (var row = 4; row < 8; row++) {
    for (var column = 0; column < 4; column++) { _ = mat4x4f()[row][column]; }
  }

  // Each of these is in bounds at least sometimes.
  tile[i + 63u] = read_sometimes(i) + read_sometimes(i + 64u);
  tile[i - 1u] = tile[n] + tile[n + 64u];
  out[arrayLength(&out) - 1u] = 1u;
}
