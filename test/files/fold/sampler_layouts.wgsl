// RUN: fold FILE
// Dead calls still make `colors` filterable, and `for_depths` and `for_counts` non-filtering.
@group(0) @binding(0) var colors: texture_cube_array<f32>;
@group(0) @binding(1) var depths: texture_depth_2d_array;
@group(0) @binding(2) var counts: texture_2d<u32>;
@group(0) @binding(3) var for_colors: sampler;
@group(0) @binding(4) var for_depths: sampler;
@group(0) @binding(5) var for_counts: sampler;

fn gather(through: sampler) {
  _ = textureSampleLevel(colors, for_colors, vec3(1), 2, 3);
  _ = textureGather(depths, for_depths, vec2(1), 2);
  _ = textureGather(1, counts, through, vec2(1));
}

@fragment fn shade() { if false { gather(for_counts); } }
@compute @workgroup_size(1) fn main() { if false { gather(for_counts); } }
