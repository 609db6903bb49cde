// RUN: check FILE --bounds
// RUN: check FILE --bounds --allow all --each N=16,32
// RUN: check small.wgsl --bounds --format=json
// RUN: batch < request.jsonl
override N = 16u;
var<workgroup> tile: array<u32, 256>;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn at(r: u32, c: u32) -> u32 { return r * 16u + c; }

@compute @workgroup_size(N, 16)
fn main(@builtin(local_invocation_id) id: vec3u, @builtin(global_invocation_id) global: vec3u) {
  tile[at(id.y, id.x)] = out[global.x] + out[0] + tile[3];
  if global.x < arrayLength(&out) { out[global.x] = tile[id.x + 256u]; }
  if N > 16u { out[1] = 1u; }
}
// FILE: small.wgsl
fn f(v: vec4f, i: u32) -> f32 { return v[i & 3u] + v[i]; }
// FILE: request.jsonl
{"op": "check", "bounds": true, "source": "fn f(v: vec2f, i: u32) -> f32 { return v[i | 2u]; }"}
