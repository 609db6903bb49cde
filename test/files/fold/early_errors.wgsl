// RUN: fold FILE
enable subgroups;

override count: u32;
override scale: f32;

fn divisor(x: vec2i, z: vec2i) -> vec2i {
  let d = vec2(3, 0);
  var y = x;
  y %= d;
  return y + z / d;
}

fn shift(x: u32) -> u32 {
  let n = 40u;
  return x >> n;
}

fn index(a: array<f32, 4>) -> f32 {
  let inside = 2;
  let outside = 9;
  return a[inside] + a[outside];
}

fn ranges(x: f32, bits: u32) -> f32 {
  let one = 1f;
  let n = 30u;
  let exponent = 200;
  return clamp(x, one + one, one) + smoothstep(one, one, x) + f32(extractBits(bits, n, n)) +
         ldexp(x, exponent);
}

fn lane(x: f32) -> f32 {
  let id = 200u;
  return subgroupShuffle(x, id);
}

fn lowest_over_minus_one() -> i32 {
  let lowest = -2147483647 - 1;
  let minus_one = -1;
  return lowest / minus_one;
}

fn abstract_array() -> f32 {
  let i = 1;
  return f32(array(1, 7)[i] / 2) + f32(array(2147483647, 0)[i - 1] + 1);
}

fn override_that_cannot_fail() -> u32 {
  let two = 2u;
  return count * two + count / two;
}

fn override_that_could_overflow() -> f32 {
  let large = 1e30f;
  return scale * large;
}

fn override_that_could_be_zero(x: u32) -> u32 {
  let two = 2u;
  return x / (count * two) + x / ((count + x) - x);
}

fn hidden_by_an_override(x: u32) -> bool {
  if count != 0u { return count != 0u && 10u / count > x; }
  return false;
}
