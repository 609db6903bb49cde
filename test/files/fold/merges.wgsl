// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn same_on_each_way(c: bool) -> u32 {
  var k: u32;
  if c { k = 4u; } else { k = 2u + 2u; }
  return k * 2u;
}

fn of_a_switch(x: u32) -> bool {
  var k = 10;
  switch x {
    case 0u: { k = 30; }
    case 1u: { if out[0] > 0u { break; } k = 50; }
    default: {}
  }
  return k == 20 || k == 40;
}

fn of_a_loop(n: u32) -> bool {
  var k = 1.0;
  for (var i = 0u; i < n; i++) {
    if out[i] > 0u { k = 3.0; }
  }
  return k == 2.0;
}

fn of_a_select(c: bool) -> bool {
  let k = select(10u, 30u, c);
  return k == 20u;
}

fn one_way_is_unknown(c: bool, x: u32) -> bool {
  var k = 1u;
  if c { k = x; }
  return k == 20u;
}
