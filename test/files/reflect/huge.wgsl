// RUN: reflect FILE
// RUN: reflect FILE --format=ts | sed '/^.. What follows/,$d'
const small = array(1, 2);
const vast = array<vec4f, 100000000>();
struct Sparse { @size(1000000000) first: u32, last: array<f32, 500000000> }
