enable clip_distances;

struct Varyings {
  @builtin(position) position: vec3f,
  @builtin(clip_distances) distances: array<f32, 9>,
  @builtin(sample_mask, less) mask: u32,
  @location(0) visible: bool,
  @location(1) @interpolate(flat, centroid) id: u32,
  @location(2) @interpolate(linear, first) depth: f32,
  @location(2) again: f32,
  @interpolate(flat) nowhere: u32,
  @location(3) @invariant steady: f32,
}
