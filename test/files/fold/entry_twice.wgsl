// RUN: fold FILE --entry main
// RUN: fold FILE --entry main | sheen fold - --entry main
// The inner block is needed only until the constant that its `limit` hides is dropped.
const limit = 4u;
@group(0) @binding(0) var<storage, read_write> data: array<u32>;

@compute @workgroup_size(1)
fn main() {
  if limit > 2 { let limit = data[0] + 1; data[limit] = limit; }
}
