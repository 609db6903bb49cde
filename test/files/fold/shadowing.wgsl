// RUN: fold FILE
alias Pair = vec2<f32>;
struct Point { x: f32 }

fn alias_is_taken(vec2f: f32) -> Pair {
  let a = Pair(1, 2);
  return a + a;
}

fn both_are_taken(vec2f: f32, vec2: f32) -> Pair {
  let a = Pair(1, 2);
  return a + a;
}

fn integer_is_taken(i32: u32) -> vec2i {
  let a = -2147483647i;
  return vec2i(a - 1i, bitcast<vec2i>(vec2(i32)).x);
}

fn origin() -> Point {
  return Point();
}

fn structure_is_taken(Point: f32) -> f32 {
  var point = origin();
  point.x += Point;
  return point.x;
}

fn copy_is_hidden(x: u32, y: u32) -> u32 {
  let first = x;
  {
    let x = y * y;
    return first ^ x;
  }
}

fn both(a: bool, b: bool) -> bool {
  return a != b;
}

fn template_list(a: i32, b: i32, c: i32, d: i32) -> bool {
  let on = true;
  return both(on && (a < b), on && (c > d));
}

fn precedence(a: u32, b: u32, c: u32) -> u32 {
  let zero = 0u;
  return ((a + b) | zero) * c - (zero + (a & b));
}
