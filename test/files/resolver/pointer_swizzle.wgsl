// A swizzle through a pointer reads memory, as one of a reference does.
var<private> shared_value: vec4i;

fn write_and_read(a: ptr<private, vec4i>, b: ptr<private, vec4i>) -> vec2i {
  *a += 1;
  return b.wz;
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_id) id: vec3u) {
  _ = write_and_read(&shared_value, &shared_value);
  var copy = id;
  if all((&copy).xy == vec2u()) {
    workgroupBarrier();
  }
}
