fn operators(a: u32, b: bool) {
  _ = a & 1 == 0;
  _ = b && b || b;
  _ = a << 1 << 2;
  _ = select(a < 1, b, a > 2);
}

fn statements() {
  var a = 1
  var b = 2;
  b + 1;
  _ += 1;
  @diagnostic(off, derivative_uniformity) b = 1;
  if b == 1 return;
  switch b {}
  loop { break if true; }
  loop { continuing {} b = 1; }
  loop { continuing { break if true; b = 1; } }
}

fn never_closed() {
  if true {
}

fn after() { let c = (1; }
