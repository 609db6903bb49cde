// Colour grading, as one source for several variants.

override tone_curve: u32; // 0 for none, 1 for Reinhard, 2 for filmic.
override vignette = false;
override exposure = 1.0;
const levels = 0u; // Of posterisation; 0 for none.

@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(1) var<uniform> centre: vec2f;

fn tone_map(color: vec3f) -> vec3f {
  switch tone_curve {
    case 1u: { return color / (color + 1); }
    case 2u: { return saturate(color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14)); }
    default: { return color; }
  }
}

fn steps(count: u32) -> f32 {
  return f32(max(count, 2u) - 1u);
}

@fragment
fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
  var color = tone_map(textureLoad(scene, vec2u(at.xy), 0).rgb * exposure);
  if vignette {
    color *= 1 - smoothstep(200, 600, distance(at.xy, centre));
  }
  if levels > 0u {
    color = round(color * steps(levels)) / steps(levels);
  }
  return vec4f(color, 1);
}
