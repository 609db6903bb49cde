var<private> own: vec2u;

fn swap(p: ptr<private, vec2u>) { p.yx = own; }
fn aliased() { swap(&own); }

fn poke(p: ptr<function, vec3u>, value: u32) -> u32 {
  p.x = value;
  return 0;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) id: u32) {
  var whole = vec3(id);
  whole.zxy = vec3(1);
  if whole.x == 0 { workgroupBarrier(); }

  var part = vec3(id);
  part.xy = vec2(1);
  if part.x == 0 { workgroupBarrier(); }

  // The call runs before the view is read.
  var late = vec3u();
  if late.xy[poke(&late, id)] == 0 { workgroupBarrier(); }
}
