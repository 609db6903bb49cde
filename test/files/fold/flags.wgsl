// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn to_the_condition(c: bool, x: f32) -> f32 {
  var hit = 0u;
  if c { hit = 1u; }
  if hit == 1u { return x; }
  return -x;
}

fn of_a_select(c: bool) -> bool {
  let k = select(7, 3, c);
  return k > 5;
}

fn in_a_loop(n: u32) -> bool {
  var found: u32;
  for (var i = 0u; i < n; i++) {
    if out[i] > 2u { found = 1u; }
  }
  return 0u != found;
}

fn by_masks(n: u32) -> bool {
  var all_set = 1u;
  for (var i = 0u; i < n; i++) {
    all_set &= u32(out[i] > 2u);
  }
  return bool(all_set);
}

fn any_two_values(n: u32) -> bool {
  var sign = -1;
  for (var i = 0u; i < n; i++) {
    sign = select(-1, 1, out[i] > 2u);
    if sign < 0 { out[i] = n; }
  }
  return sign == 1;
}

fn three_values(n: u32) -> bool {
  var state = 0u;
  if n > 1u { state = 1u; }
  if out[0] > 2u { state = 2u; }
  return state == 1u;
}

fn used_as_a_number(n: u32) -> u32 {
  var hit = 0u;
  for (var i = 0u; i < n; i++) {
    if out[i] > 2u { hit = 1u; }
  }
  return hit;
}

fn update(flag: ptr<function, u32>) {
  *flag = out[0];
}

fn escapes(c: bool) -> bool {
  var hit = 0u;
  if c { hit = 1u; }
  update(&hit);
  return hit == 1u;
}

fn copied(n: u32) -> bool {
  var seen = 0u;
  var seen_before = 0u;
  for (var i = 0u; i < n; i++) {
    seen_before = seen;
    seen = select(seen, 1u, out[i] > 2u);
  }
  return seen_before == 1u;
}

fn copied_to_a_number(n: u32) -> u32 {
  var seen = 0u;
  var count = 0u;
  for (var i = 0u; i < n; i++) {
    if seen == 1u { count = seen; }
    seen = u32(out[i] > 2u);
  }
  return count;
}
