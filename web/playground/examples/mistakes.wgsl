// Each mistake is underlined. Point at one to read it, or to apply its fix.
const tile = vec2u(16, 8);
const mask = 1u << 32;

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var smoothing: sampler;

fn brightness(color: vec3f) -> f32 {
  return dot(normalise(color), vec3f(0.2126, 0.7152, 0.0722));
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  if uv.x > 0.5 {
    return textureSample(image, smoothing, uv);
  }
  return vec4f(uv, 0, 1);
}
