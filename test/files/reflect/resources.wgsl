// RUN: reflect FILE | grep '^    {"group"'
@group(0) @binding(0) var<storage> counts: array<vec3u, 2>;
@group(0) @binding(1) var<storage, read_write> total: atomic<u32>;
@group(0) @binding(2) var shadow_sampler: sampler_comparison;
@group(0) @binding(3) var shadows: texture_depth_cube_array;
@group(0) @binding(4) var line: texture_1d<i32>;
@group(0) @binding(5) var layers: texture_2d_array<u32>;
@group(0) @binding(6) var volume: texture_3d<f32>;
@group(0) @binding(7) var sky: texture_cube<f32>;
@group(0) @binding(8) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(9) var depths: texture_depth_multisampled_2d;
@group(0) @binding(10) var video: texture_external;
@group(1) @binding(0) var written: texture_storage_2d_array<rgba8unorm, write>;
@group(1) @binding(1) var updated: texture_storage_3d<r32uint, read_write>;
@group(1) @binding(2) var plain: sampler;
@group(1) @binding(3) var nearest: sampler;

fn gather(through: sampler) -> vec4u { return textureGather(0, layers, through, vec2(0), 0); }

@compute @workgroup_size(1)
fn main() {
  _ = counts[0];
  atomicAdd(&total, 1);
  _ = textureSampleCompareLevel(shadows, shadow_sampler, vec3(1), 0, 0.5);
  _ = textureSampleLevel(sky, plain, vec3(1), 0);
  _ = gather(nearest);
  _ = line; _ = volume; _ = samples; _ = depths; _ = video; _ = written; _ = updated;
}
