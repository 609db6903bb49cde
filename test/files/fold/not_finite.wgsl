// RUN: fold FILE
fn quotient() -> f32 {
  let zero = 0f;
  return 1f / zero;
}

fn root() -> f32 {
  let two = 2f;
  let negative = 1f - two;
  return sqrt(negative);
}

fn overflow() -> f32 {
  var large = 3e38f;
  large *= large;
  return large;
}

fn through_a_call() -> f32 {
  return quotient() + 1f;
}
