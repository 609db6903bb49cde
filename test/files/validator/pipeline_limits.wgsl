// RUN: check FILE --entry main
// RUN: check FILE --entry main --override z=65
// RUN: check FILE --entry main --override z=5
// RUN: check FILE --entry main --override words=4093
// RUN: check FILE --entry main --override lanes=128
// RUN: check FILE --entry main --override lanes=2
// RUN: check FILE --entry shade
enable subgroups, subgroup_size_control;

override z = 4u;
override words = 4092u;
override lanes = 32u;
var<workgroup> tile: array<u32, words>;
var<workgroup> flag: u32;

@compute @workgroup_size(64, 1, z) @subgroup_size(lanes)
fn main() { tile[0] = flag; }

struct Draw { transform: mat4x4f, id: u32 }
var<immediate> draw: Draw;

@fragment fn shade() { _ = draw; }
