// RUN: compile FILE -o 'a.{entry}.spv' --stats && od -An -tx4 -N4 a.sum.spv && ls *.spv
// RUN: compile FILE --entry sum | cmp - <(sheen batch <request.json | grep -o 'AwIj[^"]*' | base64 -d)
// RUN: compile FILE -o a.spv
// RUN: compile FILE --entry sum -g | grep -ao 'compile.wgsl' | head -n 1
// RUN: compile FILE --format=c -o '2 ways.h' && grep -v '^ ' 2*.h
// RUN: compile FILE --format=c -o '{entry}.h' && grep -h static sum.h
// RUN: compile FILE --format=ir --entry paint | grep -c paint
// RUN: compile FILE --entry sum --fold --each size=4,8 --each unused=1,2 -o 'out/{size}{unused}.spv' && ls out
// RUN: compile FILE --entry sum --override size=0 -o none.spv; test ! -e none.spv
override size = 8u;
const unused = 0;
var<workgroup> tile: array<u32, 8>;
@compute @workgroup_size(size) fn sum(@builtin(global_invocation_id) id: vec3u) { tile[id.x] = 1; }
@fragment fn paint() {}
// FILE: request.json
{"op": "compile", "source": "override size = 8u; var<workgroup> tile: array<u32, 8>; @compute @workgroup_size(size) fn sum(@builtin(global_invocation_id) id: vec3u) { tile[id.x] = 1; }"}
