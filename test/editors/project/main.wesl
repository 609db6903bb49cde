import package::lib::light::{Light, shade, TAPS};

@group(0) @binding(0) var<uniform> sun: Light;

@fragment
fn main() -> @location(0) vec4f {
  /* é😀 */ let lit = shade(sun, TAPS * 2);
  @if(SHADOWS) _ = shade(sun, 1);
  return vec4f(lit, 1);
}
