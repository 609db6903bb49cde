@group(0) @binding(0) var<storage> input: u32;
@group(0) @binding(1) var<storage, read_write> output: array<atomic<u32>>;

fn assignments(p: ptr<function, f32>, m: mat2x2f) {
  let fixed = vec2f();
  var v = vec3f();
  var x = 0f;
  fixed.x = 1;
  v.xx = fixed;
  p = 1;
  input = 1;
  output[0] = 1;
  output = output;
  x = 1i;
  x *= v;
  x++;
}

fn branches(i: i32, v: vec2f) {
  if i {}
  while v < v {}
  switch i { case 1, 2u, i, 1: {} }
  switch v.x { default {} case default {} }
}

fn no_result() { return 1; }
fn no_value() -> f32 { return; }
fn wrong_value() -> f32 { return 1u; }
