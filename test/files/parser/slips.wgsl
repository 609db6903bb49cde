// RUN: check FILE
// RUN: eval -e 0x1.0h
// RUN: eval -e 'normalize(vec2(0.0001h))'
fn compare(a: i32, b: i32) {
  if a < 2 | a > 5 {}
  _ = select(a < b, a > b, true);
}

var<private> no_comma: array<vec2<f32> 3>;

// A reserved word is one error, however often it is mentioned.
fn reserved() {
  let target = 1;
  _ = target;
  _ = target + 1;
}

// What other languages allow is one error each, and what follows is still read as statements.
fn outer() {
  fn inner() { return; }
  struct Local { a: i32 }
  do { outer(); } while (true);
  let last = (1;
}
