// RUN: run FILE --buffer 'params=Params(2, vec3(1))' --buffer 'points=[[1, 2, 3], [4, 5, 6]]' --dispatch 2
// RUN: run FILE --buffer params=params.json --buffer 'points=[1, 2, "Infinity"]' --format=json
// RUN: run FILE --buffer params=params.json --buffer 'points=array(corner(), corner())' --save points=p.npy --save points=p.bin --save points=p.json --save points=p.wgsl --save tally=t.json && cat p.json p.wgsl t.json && head -c 80 p.npy | tail -c 70 && echo && wc -c <p.bin
// RUN: run FILE --buffer params=params.json --buffer points=p.npy --print points
// RUN: run FILE --buffer params=params.json --buffer points=p.bin --print points
// RUN: run FILE --buffer params=params.json --buffer points=p.wgsl --buffer tally=t.json
// RUN: run FILE --buffer params=params.json --buffer points=p.json --dispatch 2 --trace FILE:36 --invocation 1 --print params
// RUN: run FILE --buffer params=params.json --buffer points=p.json --save points=p.json
// RUN: run FILE --buffer params=params.json --zeros points=1 --save points=p.txt
// RUN: run FILE --buffer params=params.json --zeros points=1 --save params=p.npy
// RUN: run FILE --buffer params=params.json
// RUN: run FILE --buffer 'params=[1.5, 0, 0, 0]'
// RUN: run FILE --buffer 'params={"scale": 1}'
// RUN: run FILE --buffer 'points=[[1, 2], [3, 4, 5, 6]]'
// RUN: run FILE --buffer 'points=[1, 2, 3, 4]'
// RUN: run FILE --buffer 'points=[1, 2'
// RUN: run FILE --buffer 'points=nope(1)'
// RUN: run FILE --buffer pionts=p.json
// RUN: run FILE --buffer points=absent.npy
// RUN: run FILE --buffer points=short.npy
// RUN: run FILE --buffer params=short.bin --zeros points=1
// RUN: run FILE --zeros points=4000000000
// RUN: run FILE --buffer params=params.json --zeros points=1 --dispatch 65535,65535 --subgroup-size 3
// RUN: run FILE --dispatch 1,2,3,4
// RUN: run FILE --entry vertex
// RUN: batch <<<'{"op": "run", "source": "@group(1) @binding(2) var<storage, read_write> n: u32; @compute @workgroup_size(1) fn f() { n++; }", "buffers": [{"group": 0, "binding": 0, "data": "AA=="}, {"group": 1, "binding": 2, "data": "AQAAAA=="}]}'
struct Params { scale: u32, shift: vec3f }
struct Tally { calls: atomic<u32>, last: u32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> points: array<vec3f>;
@group(0) @binding(2) var<storage, read_write> tally: Tally;

fn corner() -> vec3f { return vec3(0.1, 1e10, -3); }
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {
  atomicAdd(&tally.calls, 1);
  points[id.x] = points[id.x] * f32(params.scale) + params.shift;
}
@vertex fn vertex() -> @builtin(position) vec4f { return vec4f(); }
// FILE: params.json
{"shift": [0, 0, 0.5], "scale": 1}
// FILE: short.bin
abc
// FILE: short.npy
NUMPY
