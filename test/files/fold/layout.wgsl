// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> log: array<u32>;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var linear: sampler;
@group(0) @binding(4) var depth: texture_depth_2d;
override tint = 1.0;
const debug = false;

fn fetch(t: texture_2d<f32>, s: sampler, uv: vec2f) -> vec4f {
  return textureSampleLevel(t, s, uv, 0);
}

@fragment
fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
  if debug {
    log[0] = textureDimensions(depth).x;
    return fetch(image, linear, uv) * tint;
  }
  return textureLoad(image, vec2i(uv), 0);
}

@compute @workgroup_size(1)
fn count() {
  let unused = textureSampleLevel(layers, linear, vec2f(), 1, 0);
}

fn write_log() {
  log[1] = 1u;
}

@compute @workgroup_size(1)
fn hides_the_name(@builtin(local_invocation_index) log: u32) {
  if debug { write_log(); }
}
