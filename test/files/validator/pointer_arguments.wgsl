// RUN: check FILE
// RUN: check FILE --disable-feature unrestricted_pointer_parameters
fn clear(p: ptr<function, u32>) {}

fn main() {
  var whole: u32;
  var list: array<u32, 1>;
  let whole_pointer = &*&whole;
  let part_pointer = &list[0];
  clear(whole_pointer);
  clear(part_pointer);
}
