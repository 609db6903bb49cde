var<workgroup> tile: array<f32, 64>;
@group(0) @binding(0) var<storage, read_write> sums: array<f32>;
@group(0) @binding(1) var image: texture_storage_2d<r32float, write>;

fn slope(x: f32) -> f32 { return dpdx(x); }
fn edge(x: f32) -> f32 { return abs(slope(x)); }
fn clip(x: f32) { if x < 0 { discard; } }
fn add() { sums[0] += 1; }
fn paint() { textureStore(image, vec2(0), vec4(0)); }

@compute @workgroup_size(1) fn simulate() { clip(edge(1)); }
@fragment fn shade() { _ = &tile; }
@vertex fn place() -> @builtin(position) vec4f {
  add();
  paint();
  return vec4f();
}
