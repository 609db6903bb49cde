// RUN: fold FILE --override fancy=false --override 7=3
// RUN: fold FILE --entry main --override fancy=true --define 'taps=2 + 1'
// RUN: fold FILE --override size=0
// RUN: fold FILE --entry mian
const taps = 5;
@id(7) override shift: u32 = 1;
override size = 16u;
override fancy = true;
override twice = shift * 2u;

var<workgroup> tile: array<f32, size * 2u>;
@group(0) @binding(0) var<storage, read_write> out: array<f32, taps>;

fn glow(x: f32) -> f32 {
  return x * f32(taps * 2) / f32(size);
}

fn unused() -> f32 {
  return f32(array(1, 3, 5, 7)[shift] / 2) + f32(twice);
}

@compute @workgroup_size(size, shift)
fn main(@builtin(local_invocation_id) id: vec3u) {
  if fancy {
    out[0] = glow(tile[id.x]);
  } else {
    out[id.y % 3u] = f32(1 << shift);
  }
}
