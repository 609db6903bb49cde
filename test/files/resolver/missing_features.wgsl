// RUN: check FILE
// RUN: check FILE --disable-feature f16 --disable-feature subgroups
// Each extension is one error, wherever it is needed. The advice must not lead to another.
const half = 1h;
const quarter = f16(0.25);

@compute @workgroup_size(1)
fn main(@builtin(subgroup_size) size: u32) {
  _ = subgroupAdd(size);
}
