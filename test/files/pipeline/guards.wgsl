// RUN: check FILE --entry guarded
// RUN: check FILE --entry divides
// RUN: check FILE --entry indexes
// An override guards another override-expression, but not one that is part of run-time code.
override o = 0;
override size = 1;
var<workgroup> tile: array<i32, size>;

@compute @workgroup_size(1)
fn guarded() {
  var x = 1;
  _ = o == 1 && 1 / o == 0 && x == 1;
  _ = false && x / o == 0;
}

@compute @workgroup_size(1)
fn divides() {
  var x = 1;
  _ = o == 1 && x / o == 0;
}

@compute @workgroup_size(1)
fn indexes() { _ = size > 3 && tile[3] > 0; }
