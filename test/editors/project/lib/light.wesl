/// Samples for each pixel.
const TAPS = 2u * 4;

struct Light { power: f32, colour: vec3f }

fn shade(light: Light, taps: u32) -> vec3f {
  return light.colour * light.power / f32(taps);
}
