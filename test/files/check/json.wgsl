// RUN: check FILE missing.wgsl --format=json
// RUN: check FILE missing.wgsl
diagnostic(off, no_such_rule);
const a = 1;
const a = 2;
