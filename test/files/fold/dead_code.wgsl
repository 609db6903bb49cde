// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
const debug = false;

fn branches(x: u32) -> u32 {
  if debug {
    return 1u;
  } else if x > 3u {
    return 2u;
  } else if !debug {
    let doubled = x * 2u;
    return doubled;
  } else {
    return 4u;
  }
}

fn braces_stay_for_a_clash(x: u32) {
  let y = x * 3u;
  if !debug {
    let y = x * 5u;
    out[0] = y;
  }
  out[1] = y;
}

fn one_case(x: u32) -> u32 {
  let mode = 2;
  var result = x;
  switch mode {
    case 1: { result += 1u; }
    case 2, 3: { result *= 7u; break; }
    default: { return 0u; }
  }
  return result;
}

fn one_case_that_breaks(x: u32) {
  switch 1 {
    case 1: {
      if x > 4u { break; }
      out[0] = x;
    }
    default: {}
  }
}

fn some_cases(x: u32) {
  switch x & 1u {
    case 0u, 5u: { out[0] = 1u; }
    case 1u: { out[0] = 2u; }
    case 2u: { out[0] = 3u; }
    default: { out[0] = 4u; }
  }
}

fn loops(x: u32) {
  for (var i = 10; i < 5; i *= 2) { out[i] = 1u; }
  while debug { out[0] = 2u; }
  var going = false;
  while going { going = x > out[1]; }
  loop {
    out[2] = x;
    if !debug { break; }
    out[3] = x;
  }
}

fn unused(x: u32) -> u32 {
  let a = x * x;
  let b = a + 1u;
  var c = b;
  if c > 5u { c = a; }
  return x;
  return c;
}

fn short_circuits(x: u32) -> bool {
  let on = true;
  return (debug && x > 1u) || (on && x > 2u);
}
