@group(0) @binding(0) var<uniform> passes: u32;
@group(0) @binding(1) var<storage, read_write> items: array<u32>;
var<workgroup> count: u32;

fn reset(p: ptr<function, u32>) { *p = 0; }
fn second(a: u32, b: u32) -> u32 { return b; }

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) group: vec3u) {
  // Invocations meet again after a statement that can only go on to the next.
  if index == 0 { count = 1; }
  switch index { case 0 { break; } default {} }
  for (var i = 0u; i < index; i++) { if i == 3 { continue; } }
  workgroupBarrier();

  if group.x > passes { return; }
  if arrayLength(&items) > workgroupUniformLoad(&count) { storageBarrier(); }

  // A whole new value makes a variable uniform again.
  var a = index;
  var b = index;
  var c = index;
  a = 1;
  reset(&b);
  loop {
    c = 2;
    break;
  }
  if a + b + c + second(index, 3) > 0 { workgroupBarrier(); }

  return;
  if index == 0 { workgroupBarrier(); }
}
