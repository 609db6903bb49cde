// RUN: reflect FILE --format=c
// RUN: reflect FILE --format=ts | sed '/^.. What follows/,$d'
// RUN: reflect FILE --format=rust
enable f16;

struct Scene {
  tag: f16,
  light: Light,
  normals: mat3x3f,
  @size(6) small: f16,
  @align(32) corners: array<vec3h, 2>,
}
struct Light { direction: vec3f, range: u32, visible: bool }
struct Counters { total: atomic<u32>, @align(16) items: array<f32> }

const SUN = Light(vec3(0, 1, 0.1), 7, true);

@group(0) @binding(1) var<storage, read_write> counters: Counters;
@group(2) @binding(0) var<storage> points: array<vec3f>;
@compute @workgroup_size(8, 4) fn main() {}
