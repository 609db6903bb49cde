// RUN: fold FILE --minify
// RUN: fold FILE --minify | sheen fold - --minify
// The inner block is needed only while its `x` hides the outer one.
fn f(x: i32) -> i32 {
  var sum = x;
  if true { let x = sum * 3; sum = x * x; }
  return sum + x;
}
