// One horizontal pass of a Gaussian blur. The weights are worked out when the shader is compiled.

const sigma = 1.5;
const radius = 3;

const falloff = exp(-vec4(0, 1, 4, 9) / (2 * sigma * sigma));
const weights = vec4f(falloff / (2 * dot(falloff, vec4(1)) - falloff.x));
const_assert abs(2 * dot(weights, vec4(1)) - weights.x - 1) < 1e-6;

override tile = 64u;

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var blurred: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(tile)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = textureDimensions(source);
  if any(id.xy >= size) {
    return;
  }
  var sum = vec4f();
  for (var offset = -radius; offset <= radius; offset++) {
    let x = clamp(i32(id.x) + offset, 0, i32(size.x) - 1);
    sum += weights[abs(offset)] * textureLoad(source, vec2(u32(x), id.y), 0);
  }
  textureStore(blurred, id.xy, sum);
}
