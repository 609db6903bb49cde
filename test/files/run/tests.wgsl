// RUN: test FILE --junit out.xml || sed 's/time="[0-9.]*"/time/' out.xml
// RUN: test FILE --filter rounds
// RUN: test FILE --filter sized --each SIZE=1,2
// RUN: test FILE --filter nothing
// RUN: test lib
// RUN: test FILE --junit FILE --filter rounds
const SIZE = 1;
fn ceil_div(a: u32, b: u32) -> u32 { return a / b + 1; }

fn test_rounds_up() -> bool { return ceil_div(7, 2) == 4; }
fn test_exact() -> bool {
  let quotient = ceil_div(8, 2);
  let is_small = quotient < 100;
  return is_small && (quotient * 2 == 8) && ceil_div(0, 1) == 0;
}
fn test_each() -> bool {
  for (var n = 1u; n < 9; n++) {
    if n > 2 && ceil_div(n, 3) * 3 >= n + 3 { return false; }
  }
  return true;
}
fn test_sized() -> bool { return SIZE * 2 < 3; }
fn test_never() -> bool { return false; }
fn test_helper(x: u32) -> bool { return x > 0; }
// FILE: lib/broken.wesl
fn test_it() -> bool { return 1; }
// FILE: lib/maths.wesl
fn square(x: f32) -> f32 { return x * x; }
// FILE: lib/maths_test.wesl
import package::maths::square;
fn test_square() -> bool { return square(3) == 9; }
