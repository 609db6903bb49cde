// RUN: compile FILE --format=ir
var<private> values: array<vec4i, 2>;

fn change() -> i32 {
  values[0].x = 5;
  return 0;
}

@compute @workgroup_size(1)
fn main() {
  // The target is read before the operand runs.
  values[0].x += change();
  // The other components are read after it.
  values[1].wy = vec2(change());
  // A swizzle view is read after its index.
  _ = values[0].zx[change()];
}
