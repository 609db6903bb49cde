// RUN: check FILE --preprocess -DFAST -DFIRST=0u
// RUN: check conditions.wesl -DFAST
fn f(x: u32) -> u32 {
  if x >= FIRST { return 1u; }
  return 2u;
}

fn g(x: u32) -> u32 {
#ifdef FAST
  return x;
#endif
  return x * x;
}

fn h(x: u32) -> bool {
  return x >= 0u;
  return false;
}
// FILE: conditions.wesl
fn g(x: u32) -> u32 {
  @if(FAST) return x;
  return x * x;
}

fn h(x: u32) -> u32 {
  return x;
  return x * x;
}
