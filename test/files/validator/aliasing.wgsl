var<private> total: f32;
var<workgroup> hits: atomic<u32>;

fn copy(destination: ptr<function, f32>, source: ptr<function, f32>) { *destination = *source; }
fn forward(a: ptr<function, f32>, b: ptr<function, f32>) { copy(a, b); }
fn current() -> f32 { return total; }
fn double(p: ptr<private, f32>) { *p = 2 * current(); }
fn reset_and_load(p: ptr<workgroup, atomic<u32>>) -> u32 {
  atomicStore(&hits, 0);
  return atomicLoad(p);
}

fn main() {
  var pair: array<f32, 2>;
  forward(&pair[0], &pair[1]);
  double(&total);
  _ = reset_and_load(&hits);
}
