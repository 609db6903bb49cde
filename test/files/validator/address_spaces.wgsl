var no_space: f32;
var<function> too_far_out: f32;
var<workgroup> total: u32 = 1;

fn main() {
  var<private> too_far_in: f32;
  var<function> fine: f32;
}
