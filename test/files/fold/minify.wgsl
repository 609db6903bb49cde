// RUN: fold FILE --minify
// RUN: fold FILE --minify | sheen fold - --minify
struct Params { strength: f32 }
struct Sample { position: vec2f, weight: f32 }

@group(0) @binding(0) var<uniform> params: Params;
override exposure = 1.0;

fn weigh(position: vec2f) -> Sample {
  let distance = length(position) - -position.x;
  return Sample(position, distance * params.strength);
}

@fragment
fn shade(@location(0) position: vec2f) -> @location(0) vec4f {
  return vec4f(weigh(position).weight * exposure);
}
