// RUN: --version
// RUN: --help
// RUN: chekc FILE
// RUN: batch FILE
// RUN: check
// RUN: check missing.wgsl
// RUN: check FILE --nope
// RUN: check FILE --format=xml
// RUN: check FILE --jobs=0
// RUN: check FILE --entry a --entry b
// RUN: check FILE --override n
// RUN: check FILE --override n=many
// RUN: check FILE --define =1
// RUN: check FILE --disable-feature f17
// RUN: check - -
// RUN: check FILE --timings=false
// RUN: prove --var x:i32 '-x + x == 0'
// RUN: help check
// RUN: eval --help
override n = 1;
