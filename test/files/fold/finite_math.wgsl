// RUN: fold FILE --finite-math=fast,sum
// RUN: fold FILE --finite-math=
// RUN: fold FILE --finite-math=fsat
const largest = 0x1.fffffep+127f;

fn fast(x: f32) -> f32 {
  return max(min(x, largest), -largest);
}

fn sum(x: f32, y: f32) -> f32 {
  return x + y;
}

fn guard(x: f32, y: f32) -> f32 {
  return min(sum(x, y), largest);
}

fn nested(x: f32, y: f32) -> f32 {
  return min(x, min(y, x));
}

fn proved(n: u32) -> f32 {
  return min(f32(n), largest);
}
