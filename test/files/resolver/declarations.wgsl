override scale = 1.0;
var<private> state: u32;
var<private> untyped;
override direction = vec2f();
const scaled = scale * 2;
var<private> copy = state;
const called = helper();
const counter: atomic<u32> = 1;

fn helper() -> f32 { return 1; }
fn takes(items: array<u32>) {}
fn gives() -> sampler {}

fn f() {
  let a: u32 = 1i;
  let b: u32 = &state;
  var c = &state;
  let d = 3000000000;
}
