// RUN: batch <pipelines.jsonl
// RUN: batch <projects.jsonl
// FILE: pipelines.jsonl
{"id": "an unknown override without an entry", "op": "check", "source": "", "overrides": {"NOPE": 1}}
{"id": "a default limit", "op": "check", "source": "@compute @workgroup_size(1, 1, 65) fn main() {}"}
{"id": "a raised limit", "op": "check", "source": "@compute @workgroup_size(1, 1, 65) fn main() {}", "entry": ["main"], "limits": {"maxComputeWorkgroupSizeZ": 65, "other": "ignored"}}
{"id": "a code wins over all", "op": "check", "source": "diagnostic(off, x);", "warnings": {"unknown-diagnostic-rule": "allow", "all": "deny"}}
{"id": "two stages", "op": "check", "source": "@vertex fn v() -> @builtin(position) vec4f { return vec4f(); } @fragment fn f(@location(0) a: f32) {}", "entry": ["v", "f"]}
{"id": "a fix", "op": "check", "source": "const size = 1; const b = szie;"}
{"id": "a position", "op": "eval", "source": "fn f(x: u32) { let y = x & 6; }", "at": {"line": 1, "column": 20}}
// FILE: projects.jsonl
{"id": "link", "op": "link", "path": "a.wgsl", "files": {"a.wgsl": "#import b\n", "lib/b.wgsl": "const b = N;\n"}, "preprocess": true, "include_dirs": ["lib"], "conditions": {"N": "4"}, "source_map": true}
{"id": "an error's path", "op": "check", "path": "a.wgsl", "files": {"a.wgsl": "#import b\n", "b.wgsl": "const b = N;\n"}, "preprocess": true}
{"id": "no disk", "op": "check", "source": "#include \"options.wgsl\"\n", "preprocess": true}
{"id": "no root", "op": "check", "path": "options.wgsl", "files": {}}
{"id": "a macro that is off", "op": "eval", "source": "#ifdef A\n#error on\n#endif\nconst b = B;", "preprocess": true, "conditions": {"A": false, "B": true}, "expression": "b"}
{"id": "not checked", "op": "link", "source": "const a = B;", "preprocess": true, "conditions": {"B": "nope"}, "no_check": true}
{"id": "a position in a file", "op": "eval", "path": "a.wgsl", "files": {"a.wgsl": "#import b\n", "b.wgsl": "const b = 1 + 2;\n"}, "preprocess": true, "at": {"path": "b.wgsl", "line": 1, "column": 7}}
