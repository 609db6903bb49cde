// RUN: check FILE --preprocess
#include "a.inc"
// FILE: a.inc
#include "b.inc"
// FILE: b.inc
#include "a.inc"
