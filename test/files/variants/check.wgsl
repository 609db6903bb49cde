// RUN: check FILE --preprocess --each SHADOWS --each TAPS=1,2,4
// RUN: check FILE --preprocess --each SHADOWS --each TAPS=2,4
// RUN: check FILE --preprocess --each SHADOWS --each TAPS=1,2 --format=json
// RUN: check FILE --preprocess --each TAPS=2,3,4 --each scale=2,3,4
// RUN: check FILE --preprocess --each TAPS=0,9
// RUN: check FILE --preprocess -DTAPS=2 --each size=64,1024 --entry main
// RUN: check FILE --preprocess -DTAPS=2 --each SHADOW -DFOG
// RUN: check FILE --preprocess -DTAPS=2 --each SHADOW --deny unused-condition
// RUN: check FILE --preprocess -DTAPS=2 --each SHADOW --allow all
// RUN: check FILE --preprocess -DTAPS=2 -DSHADOW
// RUN: check FILE taps.wgsl --preprocess -DTAPS=1 -DSHADOWS
// RUN: check FILE taps.wgsl --preprocess -DTAPS=2 -DSHADOWS
#include "taps.wgsl"
const scale = 1;
override size = 64;
const_assert TAPS * scale != 8;

@compute @workgroup_size(size)
fn main() {
#if TAPS > 16
  let many = true;
#endif
}
// FILE: taps.wgsl
#ifdef SHADOWS
const spacing = 1 / (TAPS - 1);
#elif TAPS == 0 || TAPS > 8
#error too few or too many taps
#endif
