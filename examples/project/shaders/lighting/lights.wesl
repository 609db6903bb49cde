struct Light {
  position: vec3f,
  color: vec3f,
}

@group(0) @binding(1) var<uniform> lights: array<Light, constants::LIGHTS>;

// Diffuse light, which falls off with the square of the distance.
fn shade(position: vec3f, normal: vec3f) -> vec3f {
  var sum = vec3f();
  for (var i = 0; i < constants::LIGHTS; i++) {
    let ray = lights[i].position - position;
    sum += lights[i].color * max(dot(normal, normalize(ray)), 0) / dot(ray, ray);
  }
  return sum;
}
