// RUN: check FILE 2>&1 | grep -e error: -e note:
fn f0() { discard; }
fn f1() { f0(); }
fn f2() { f1(); }
fn f3() { f2(); }
fn f4() { f3(); }
fn f5() { f4(); }
fn f6() { f5(); }
fn f7() { f6(); }
fn f8() { f7(); }
fn f9() { f8(); }
fn f10() { f9(); }
fn f11() { f10(); }
fn f12() { f11(); }
@compute @workgroup_size(1) fn main() { f12(); }
