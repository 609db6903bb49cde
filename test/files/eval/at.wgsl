// RUN: eval FILE --at 11:7
// RUN: eval FILE --at 11:16 --explain
// RUN: eval FILE --at 13:4
// RUN: eval FILE --at 13:13
// RUN: eval FILE --at 14:7
// RUN: eval FILE --at 14:16 --format=json
// RUN: eval FILE --at 14:26
// RUN: eval FILE --at 15:14
// RUN: eval FILE --at 99:1

const size = 2 * 8u;
override gain = 0.5;
fn scale(x: f32) -> f32 {
  let scaled = f32(size) * x;
  return x * gain;
}
