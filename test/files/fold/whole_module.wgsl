// RUN: fold FILE
// RUN: fold FILE --entry main | sheen fold - --entry main --stats >/dev/null
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
var<private> never_written = vec2u(3, 4);
var<private> written = 5u;

fn bump(p: ptr<function, u32>, by: u32) -> u32 {
  *p += by;
  return *p * 2;
}

fn pick(is_double: bool, x: u32) -> u32 {
  if is_double { return x * 2; }
  return x + 1;
}

fn shade(mode: u32, x: u32) -> u32 {
  switch mode {
    case 0: { out[9] = x; }
    default: { out[8] = x * x; }
  }
  return x;
}

@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
  var flag = 0u;
  if out[i] > 3 { flag = 1; }
  switch flag {
    case 1: { written++; break; }
    default: { out[0] = never_written.y; }
  }

  var count = 1u;
  bump(&count, 2);
  let twice = bump(&count, never_written.x);
  out[1] = count + twice + written;
  // The write may not happen.
  out[2] = u32(i > 1 && bump(&count, 1) > 0) + count;

  out[3] = pick(true, i) + pick(false, i) + shade(2, i) + shade(2, out[4]);
}
