// RUN: link FILE --preprocess -Ilib -DWIDE
// RUN: check FILE --preprocess -Ilib -DWIDE -DSIDE=true
// RUN: check FILE --preprocess -Ilib
// RUN: check FILE --preprocess
// RUN: check FILE
#define SIDE 4
#import shapes
#import shapes

#if defined(WIDE) && SIDE
const result = area;
#elif !defined(WIDE)
#error give -DWIDE
#endif
// FILE: lib/shapes.wgsl
#include "macros.inc"
const area = AREA(SIDE, 2);  // In cells.
// FILE: lib/macros.inc
#pragma once
#define TIMES(a, b) ((a) * (b))
#define AREA(w, h) \
  TIMES(w, h)
