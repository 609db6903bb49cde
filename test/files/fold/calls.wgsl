// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn factorial(n: u32) -> u32 {
  var product = 1u;
  for (var i = 2u; i <= n; i++) {
    product *= i;
  }
  return product;
}

fn swap(a: ptr<function, i32>, b: ptr<function, i32>) {
  let old = *a;
  *a = *b;
  *b = old;
}

fn larger(a: i32, b: i32) -> i32 {
  var pair = vec2(a, b);
  var x = pair.x;
  var y = pair.y;
  if x < y {
    swap(&x, &y);
  }
  return x;
}

fn digit(x: u32) -> u32 {
  return x % 10u;
}

fn counted(x: u32) -> u32 {
  out[0]++;
  return x;
}

fn evaluated() -> u32 {
  return factorial(5u) + u32(larger(3, 9));
}

fn past_the_budget() -> u32 {
  return factorial(4000000000u);
}

fn by_the_result_range(x: u32) -> bool {
  return digit(x) < 10u;
}

fn with_effects() -> u32 {
  let unused = counted(1u);
  let also_unused = digit(out[1]);
  return counted(2u) * 0u;
}

fn left_to_right(x: i32) -> i32 {
  var a = 1;
  var b = x;
  swap(&a, &b);
  return a;
}

fn writes_only_its_own_memory(x: i32) -> i32 {
  let unused = larger(x, 1);
  return x;
}
