// Only the bare name of an override gives the same type twice.
override size = 16;
var<workgroup> bare: array<i32, size>;
var<workgroup> wrapped: array<i32, (size)>;

fn clear(p: ptr<workgroup, array<i32, size>>) {}

fn main() {
  clear(&bare);
  clear(&wrapped);
}
