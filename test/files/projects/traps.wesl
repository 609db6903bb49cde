// RUN: link FILE
// RUN: check twice.wesl
// RUN: eval same.wesl -e r
// RUN: check late.wesl --each A --each n=4,16
// RUN: link in.wgsl --preprocess --each V=1,2 -o 'k{V}.wgsl' --jobs=1; cat k1.wgsl
// RUN: link FILE -o o.wgsl --source-map "$PWD/o.wgsl" 2>&1 | grep -o 'two results'
// RUN: eval dash/m.wesl --package=my-app=dash -e r
// RUN: eval continued.wgsl --preprocess -e r
// A local must not capture a name that a wildcard brings under another.
import package::lib::*;
fn f() -> i32 { let foo = 1; return bar + foo; }
// FILE: b.wesl
public const foo = 100;
// FILE: lib.wesl
public import package::b::foo as bar;
// FILE: twice.wesl
fn f() -> i32 { let foo = 1; let foo = 2; return package::b::foo; }
// FILE: same.wesl
import package::b::foo as bar;
import package::lib::bar;
const r = bar;
// FILE: late.wesl
@if(A) const r = package::small::n;
// FILE: small.wesl
const n = 4;
const_assert n < 8;
// FILE: in.wgsl
#if V == 2
#include "k1.wgsl"
#endif
const r = V;
// FILE: k1.wgsl
const written_by_hand = 1;
// FILE: dash/m.wesl
const x = 1;
const r = x + package::x;
// FILE: dash/package.wesl
const x = 2;
// FILE: continued.wgsl
#define SQUARE\
(x) x * x
const r = SQUARE(3);
