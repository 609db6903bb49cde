// RUN: check FILE --entry main --override 3=8 --override enabled=true
// RUN: check FILE --entry main
// RUN: check FILE --entry mian
// RUN: check FILE --entry helper
// RUN: check FILE --entry other
// RUN: check FILE --define taps=4
// RUN: check FILE --define 'taps=3 +'
// RUN: check FILE --define tapz=3
// RUN: check FILE --disable-feature f16
enable f16;
const taps = 3;
const_assert taps % 2 == 1;
@id(3) override size: u32;
override enabled = false;
fn helper() {}
@compute @workgroup_size(size) fn main() { _ = enabled; }
