// RUN: eval FILE --at 11:7 --override N=8
// RUN: eval FILE --at 11:7
// RUN: eval FILE --at 15:7 --format=json
// RUN: batch < request.jsonl
override N = 16u;

fn at(r: u32, c: u32) -> u32 { return r * 16u + c; }

@compute @workgroup_size(N)
fn line(@builtin(local_invocation_index) i: u32) {
  let a = i * N;
}
@compute @workgroup_size(16, 16)
fn square(@builtin(local_invocation_id) id: vec3u) {
  let a = at(id.y, id.x);
}
// FILE: request.jsonl
{"op": "eval", "source": "fn f(x: u32) { let a = x % 10u; }", "at": {"line": 1, "column": 20}}
