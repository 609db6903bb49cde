// RUN: reflect FILE --format=c --define size=1.5
// RUN: reflect FILE --override depth=1
// RUN: reflect FILE --format=glsl
// RUN: reflect missing.wgsl
const size: u32 = 4;
