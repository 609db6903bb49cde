// RUN: run FILE --entry paint --texture canvas=2x2 --save canvas=a.png --save canvas=a.bin && od -An -tu1 a.bin
// RUN: run FILE --entry look --texture photo=a.png --sampler blend=linear
// RUN: run FILE --entry look --texture photo=a.png --sampler blend=nearest,repeat --texture-format photo=rgba8unorm-srgb
// RUN: run FILE --entry paint --texture canvas=1x2 --dispatch 2
// RUN: run FILE --entry layers --texture stack=a.png --texture stack=a.png
// RUN: run FILE --entry look --texture photo=a.png
// RUN: run FILE --entry look --texture photo=FILE --sampler blend=linear
// RUN: run FILE --entry look --texture photo=2x2x2 --sampler blend=linear
// RUN: run FILE --entry look --texture photo=100000x100000 --sampler blend=linear
// RUN: run FILE --entry look --texture photo=a.png --texture-format photo=r32uint --sampler blend=linear
// RUN: run FILE --entry graded --texture photo=a.png --sampler blend=linear
@group(0) @binding(0) var canvas: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(1) var photo: texture_2d<f32>;
@group(0) @binding(2) var blend: sampler;
@group(0) @binding(3) var stack: texture_2d_array<u32>;
@group(0) @binding(4) var<storage, read_write> seen: array<vec4f, 2>;

@compute @workgroup_size(2, 2) fn paint(@builtin(local_invocation_id) at: vec3u) {
  textureStore(canvas, at.xy, vec4(vec2f(at.xy), 0.2, 2));
}

@compute @workgroup_size(1) fn look() {
  seen[0] = textureSampleLevel(photo, blend, vec2(0.5, 1.375), 0);
  seen[1] = textureGather(0, photo, blend, vec2(0.5));
}

@compute @workgroup_size(2) fn layers(@builtin(local_invocation_index) i: u32) {
  seen[i] = vec4f(textureLoad(stack, vec2(1, 0), textureNumLayers(stack) - 1 + i, 0));
}

@compute @workgroup_size(1) fn graded() {
  seen[0] = textureSampleGrad(photo, blend, vec2(0.5), vec2(0.1), vec2(0.1));
}
