// A call takes a variable to be as uniform as the pointer into it, so only `by_input` is wrong.
fn read(p: ptr<function, u32>) -> u32 { return *p; }

@compute @workgroup_size(8)
fn by_constant() {
  var a: array<u32, 8>;
  _ = read(&a[1]);
  if a[0] > 0 { workgroupBarrier(); }
}

@compute @workgroup_size(8)
fn by_input(@builtin(local_invocation_index) i: u32) {
  var a: array<u32, 8>;
  _ = read(&a[i]);
  if a[0] > 0 { workgroupBarrier(); }
}
