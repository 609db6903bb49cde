@group(0) @binding(0) var<uniform> camera: mat4x4f;
@group(0) @binding(0) var<uniform> tint: vec4f;
var<immediate> frame: u32;
var<immediate> seed: u32;

fn project() { _ = camera; }

@fragment fn clashes() {
  project();
  _ = tint;
  _ = frame + seed;
}

@fragment fn uses_one_of_each() {
  _ = tint;
  _ = seed;
}
