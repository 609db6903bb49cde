// RUN: reflect FILE | grep -oP '^    \{"name":"\w+","stage"|"features":.*\]'
// RUN: reflect FILE --format=ts
enable f16, subgroups;

@group(0) @binding(0) var plain: texture_storage_2d<r32float, read_write>;
@group(0) @binding(0) var swapped: texture_storage_2d<bgra8unorm, write>;
@group(1) @binding(0) var narrow: texture_storage_2d<r8unorm, write>;
@group(1) @binding(1) var both_ways: texture_storage_2d<rgba8unorm, read_write>;

@compute @workgroup_size(1) fn core_only() { _ = plain; }
@compute @workgroup_size(1) fn screen() { _ = swapped; }
@compute @workgroup_size(1) fn tiers() { _ = narrow; _ = both_ways; }
@vertex fn halves(@location(3) a: f16, @location(0) b: vec3h, @location(1) c: vec2i, @location(2) d: f16)
    -> @builtin(position) vec4f {
  return vec4f();
}
