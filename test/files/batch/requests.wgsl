// RUN: batch < <(sed -n 's|^// {|{|p' FILE)
// {"op": "check", "source": "", "id": {"any": ["value", 18446744073709551615]}}
// {"op": "check", "id": null}
// {"op": "check", "source": "const é = 1;\nconst é = 2;"}
// {"op": "check", "source": "\ufeffconst a = 1;"}
// {"op": "check", "source": "diagnostic(off, no_such_rule);"}
// {"op": "check", "source": "override n: u32; @compute @workgroup_size(n) fn f() {}", "overrides": {"n": 0}}
// {"op": "check", "source": "override n: u32; @compute @workgroup_size(n) fn f() {}", "overrides": {"n": 0}, "entry": "f"}
// {"op": "check", "source": "enable f16;", "disable_features": ["f16"]}
// {"op": "eval", "expression": "0.1f"}
// {"op": "eval", "expression": "-9223372036854775807 - 1"}
// {"op": "eval", "expression": "mat2x2(1, 2, 3, -0.0)"}
// {"op": "eval", "expression": "frexp(vec2f(3, 8))"}
// {"op": "eval", "expression": "S(k, on)", "source": "struct S { a: u32, b: bool } const k = 1; override on: bool;", "defines": {"k": "2 + 2"}, "overrides": {"on": true}}
// {"op": "eval", "expression": "k"}
