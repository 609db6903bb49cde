// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn only_break() {
  let stop = false;
  loop {
    out[0] += 1u;
    if stop { break; }
  }
}

fn only_return() -> u32 {
  let stop = false;
  loop {
    out[0] += 1u;
    if stop { return 1u; }
  }
}

fn another_exit() {
  let stop = false;
  loop {
    if stop { break; }
    if out[0] > 0u { return; }
  }
  out[1] = 1u;
}

fn condition_that_holds() -> u32 {
  let going = true;
  while going {
    if out[0] > 0u { return 1u; }
  }
  return 2u;
}

fn spin(x: u32) {
  while x > 0u {}
}

fn may_not_return(x: u32) {
  spin(x);
}
