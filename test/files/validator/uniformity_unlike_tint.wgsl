// The verdicts of docs/differences.md: only the last two functions are wrong.
enable subgroups;

var<private> own: u32;
@group(0) @binding(0) var<storage, read_write> bytes: buffer;

fn single_pass_while() {
  while subgroupElect() { break; }
}

fn clear(p: ptr<function, u32>) { { *p = 0; return; } }
fn nested_return() {
  var a = own;
  clear(&a);
  if a == 0 { workgroupBarrier(); }
}

fn spoil(p: ptr<function, u32>) -> u32 { *p = own; return 0; }
fn keep(p: ptr<function, u32>, unused: u32) {}
fn stale_pointer() {
  var a = 0u;
  keep(&a, spoil(&a));
  if a == 0 { workgroupBarrier(); }
}

fn mutable_view() {
  if *bufferView<u32>(&bytes, 0) == 0 { workgroupBarrier(); }
}
