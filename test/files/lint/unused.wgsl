// RUN: check FILE
// RUN: check FILE --deny all
// RUN: check FILE --warn unused-declaration
// RUN: check library.wgsl --deny unused-declaration
// RUN: check includer.wgsl --preprocess --warn unused-declaration
struct Spare { x: u32 }
alias Index = u32;
const LIMIT = 4u;
override gain = 1.0;
@group(0) @binding(0) var<uniform> scale: f32;

fn helper(ignored: u32) {}
fn test_limit() -> bool { return LIMIT == 4u; }

@compute @workgroup_size(1)
fn main() {
  let i: Index = 1u;
  var _kept = 2u;
}
// FILE: library.wgsl
const EXPORTED = 1u;
fn exported() { let local = 1u; }
// FILE: includer.wgsl
#include "library.wgsl"
const MINE = 1u;
@compute @workgroup_size(1) fn main() {}
