let a = 1;
const b;
const class = 1;
const loop = 1;
const __c = 1;
struct Empty {}
struct Old { a: f32; }
@group(0) const d = 1;
@locaton(0) var<private> e: f32;
@workgroup_size(1, 2, 3, 4) fn f() {}
@vertex() fn g() {}
fn h(a) {}
var<storage, read, read> i: f32;
alias J = vec2<>;
return;
const k = 1
