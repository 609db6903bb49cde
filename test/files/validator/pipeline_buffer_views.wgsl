// RUN: check FILE --entry main
// RUN: check FILE --entry main --override offset=20
// RUN: check FILE --entry main --override size=16
override size = 32u;
override offset = 16u;
var<workgroup> bytes: buffer<size>;

fn unused() { _ = bufferView<u32>(&bytes, offset + 1); }

@compute @workgroup_size(1) fn main() { _ = bufferView<vec2f>(&bytes, offset); }
