// RUN: reflect FILE
// RUN: reflect FILE --entry simulate --override 7=32 --override rows=2
// RUN: reflect FILE --format=ts | sed '/^.. What follows/,$d'
// RUN: reflect FILE --format=rust
const GRAVITY = vec3(0, -9.8, 0);
@id(7) override columns = 64u;
override rows: u32;
override cells = columns * rows;

struct Particle { position: vec3f, mass: f32, velocity: vec3f }
struct Varyings {
  @builtin(position) @invariant position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat) index: u32,
}

@group(1) @binding(0) var<uniform> view: mat4x4f;
@group(0) @binding(3) var<storage, read_write> particles: array<Particle>;
@group(0) @binding(1) var sprite: texture_2d<f32>;
@group(0) @binding(2) var smoothing: sampler;
var<workgroup> masses: array<f32, cells>;

@compute @workgroup_size(columns, rows)
fn simulate(@builtin(local_invocation_index) index: u32) {
  masses[index] = textureLoad(sprite, vec2(0), 0).a;
  particles[index].velocity += GRAVITY;
}

@vertex
fn place(@location(0) position: vec4f, @builtin(instance_index) index: u32) -> Varyings {
  return Varyings(view * position, position.xy, index);
}

@fragment
fn shade(input: Varyings) -> @location(0) vec4f {
  return view * textureSample(sprite, smoothing, input.uv);
}
