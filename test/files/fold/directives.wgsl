// RUN: fold FILE --override FAST=false --entry main --minify
// RUN: fold FILE --override FAST=true --entry main --minify
// RUN: fold FILE --entry sized --minify
enable f16, subgroup_size_control;
requires packed_4x8_integer_dot_product, pointer_composite_access;

override FAST = false;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(32) fn main() {
  if FAST {
    out[0] = subgroupAdd(dot4U8Packed(out[1], u32(f16(out[2]))));
  }
}

@compute @workgroup_size(32) @subgroup_size(32) fn sized() {}
