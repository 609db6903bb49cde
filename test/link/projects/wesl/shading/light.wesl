struct Light { direction: vec3f, colour: vec3f }
struct Sample { weight: f32, bias: f32 }

const scale = 2.0;
const ambient = Light(vec3f(0, 1, 0), vec3f(0.1));

fn weigh(s: Sample) -> f32 {
  let unused = 3 * 4;
  return max(s.weight, 0) * (scale * 1.0) + s.bias;
}

fn dimmed(by: f32) -> Light {
  var light = Light(vec3f(1), vec3f(2));
  light.colour.x = 3;
  let copy = light;
  return copy;
}

fn shade(light: Light, normal: vec3f) -> vec3f {
  let direction = light.direction;
  let same = direction;
  return (light.colour + dimmed(normal.z).colour) * (weigh(Sample(dot(same, normal), 0)) + weigh(Sample(normal.x, normal.y)));
}
