// RUN: link FILE -o out.wgsl --source-map out.map && cat out.wgsl out.map
fn f(x: f32) -> f32 { return package::a::f(x); }
// FILE: a.wesl
fn f(y: f32) -> f32 { return y * (2 + 3); }
