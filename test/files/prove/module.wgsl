// RUN: prove FILE --var r:u32 --var c:u32 --assume 'r < TILE && c < TILE' 'at(r, c) < TILE * TILE'
// RUN: prove FILE --var n:u32 'ceil_div(n, 64u) * 64u >= n'
// RUN: prove FILE --var x:u32 'count_bits(x) == countOneBits(x)' --assume 'x < 256u'
// RUN: prove FILE --var x:u32 'log2_floor(x) < 32u'
// RUN: prove FILE --var a:i32 --var b:i32 'sorted(a, b).x <= sorted(a, b).y'
// RUN: prove FILE --var box:Box --var p:vec2i 'contains(grow(box, p), p)'
// RUN: prove FILE --var box:Box 'contains(box, box.low)'
// RUN: prove FILE --var k:u32 'stride(k) % 4u == 0u'
// RUN: prove FILE --var i:u32 --assume 'i < 4u' 'one_hot(i)[i] == 1u'
// RUN: prove FILE --var max:i32 --var TILE:i32 'sorted(max, TILE).y >= max'
// RUN: prove FILE --var i:u32 'i % SIZE < 64u' --each SIZE=64,65
// RUN: prove FILE --var i:u32 'i % unset < 64u'
// RUN: prove FILE --var i:u32 'i % unset < 64u' --override unset=8
// RUN: prove FILE --var i:u32 --assume 'limit < 10u' 'clipped(i) < 10u'
// RUN: prove FILE --var i:u32 'clipped(i) == i'
// RUN: prove FILE --var n:u32 'count_up(n) == n' --format=json
// RUN: prove FILE --var n:u32 'count_up(n) == n' --assume 'n < 20u'
// RUN: prove FILE --var n:u32 'ceil_div(n) > 0u'
// RUN: prove FILE
// RUN: prove broken.wgsl true
// RUN: prove main.wesl --var x:u32 'half(x) <= x'
// RUN: batch < request.jsonl
const TILE = 16u;
override SIZE = 64u;
override unset: u32;
@group(0) @binding(0) var<uniform> limit: u32;

struct Box { low: vec2i, high: vec2i }

fn at(row: u32, column: u32) -> u32 { return row * TILE + column; }
fn ceil_div(a: u32, b: u32) -> u32 { return (a + b - 1u) / b; }
fn clipped(i: u32) -> u32 { return min(i, limit); }
fn contains(box: Box, p: vec2i) -> bool { return all(box.low <= p) && all(p <= box.high); }

fn grow(box: Box, p: vec2i) -> Box {
  var result = box;
  result.low = min(box.low, p);
  result.high = max(box.high, p);
  return result;
}

fn count_bits(x: u32) -> u32 {
  var count = 0u;
  for (var i = 0u; i < 32u; i++) {
    if (x & (1u << i)) == 0u { continue; }
    count++;
  }
  return count;
}

fn log2_floor(x: u32) -> u32 {
  var rest = x;
  var result = 0u;
  while rest > 1u { rest >>= 1u; result++; }
  return result;
}

fn count_up(n: u32) -> u32 {
  var i = 0u;
  loop { if i == n { return i; } i++; }
}

fn swap(a: ptr<function, i32>, b: ptr<function, i32>) { let t = *a; *a = *b; *b = t; }
fn sorted(a: i32, b: i32) -> vec2i {
  var low = a;
  var high = b;
  if low > high { swap(&low, &high); }
  return vec2(low, high);
}

fn stride(kind: u32) -> u32 {
  switch kind {
    case 0u, 1u { return 4u; }
    default { return 16u; }
    case 77u { return 6u; }
  }
}

fn one_hot(i: u32) -> array<u32, 4> { var a: array<u32, 4>; a[i] = 1u; return a; }
// FILE: broken.wgsl
const a = b;
// FILE: main.wesl
import package::maths::half;
fn main() { _ = half(2u); }
// FILE: maths.wesl
fn half(x: u32) -> u32 { return x / 2u; }
// FILE: request.jsonl
{"op": "prove", "source": "fn twice(x: u32) -> u32 { return x + x; }", "variables": {"x": "u32"}, "claim": "twice(x) % 2u == 0u"}
