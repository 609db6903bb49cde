// RUN: run FILE --entry neighbours --zeros out=4
// RUN: run FILE --entry neighbours --zeros out=4 --no-checks
// RUN: run FILE --entry wrong_barrier --zeros out=4
// RUN: run FILE --entry across --dispatch 2 --zeros out=4 --deny data-race
// RUN: run FILE --entry components
// RUN: run FILE --entry halves
// RUN: run FILE --entry pointers --zeros out=2
// RUN: run FILE --entry views --buffer 'raw=[1, 2, 3, 4]'
// RUN: run FILE --entry endless --dispatch 3 --zeros out=1 --max-steps 500
enable f16;
struct Cell { weight: f32, colour: vec2f }
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage, read_write> cells: array<Cell, 2>;
@group(0) @binding(2) var<storage, read_write> small: array<f16, 4>;
@group(0) @binding(3) var<storage, read_write> raw: buffer;
var<workgroup> tile: array<u32, 4>;

@compute @workgroup_size(4) fn neighbours(@builtin(local_invocation_index) i: u32) {
  tile[i] = i * 10;
  out[i] = tile[(i + 1) % 4];
}

@compute @workgroup_size(4) fn wrong_barrier(@builtin(local_invocation_index) i: u32) {
  let old = out[3 - i];
  workgroupBarrier();
  out[i] = old + 1;
  storageBarrier();
  _ = out[3 - i];
}

@compute @workgroup_size(1) fn across() {
  storageBarrier();
  out[2] += 1;
}

@compute @workgroup_size(2) fn components(@builtin(local_invocation_index) i: u32) {
  cells[1].colour[i] = 1;
}

// Two f16 share a word, but not a place.
@compute @workgroup_size(4) fn halves(@builtin(local_invocation_index) i: u32) {
  small[i] = f16(i) / 3;
}

fn bump(p: ptr<storage, u32, read_write>) { *p += 1; }
@compute @workgroup_size(4) fn pointers(@builtin(local_invocation_index) i: u32) {
  let unused = &out[i];
  if i < 2 { *unused = 5; }
  bump(&out[i]);
}

@compute @workgroup_size(2) fn views(@builtin(local_invocation_index) i: u32) {
  *bufferView<vec2u>(&raw, i * 16) = vec2(7, 8);
}

@compute @workgroup_size(1) fn endless(@builtin(workgroup_id) group: vec3u) {
  while group.x > out[0] {}
}
