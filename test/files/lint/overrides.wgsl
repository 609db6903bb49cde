// RUN: check FILE
// RUN: check FILE --override SIZE=128
// RUN: check FILE --deny index-out-of-bounds --entry main
// RUN: check FILE --override SIZE=0
override SIZE = 64u;
var<workgroup> tile: array<u32, SIZE>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  tile[i + 64u] = 1u;
}
