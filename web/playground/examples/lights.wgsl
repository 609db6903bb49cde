// Point at a name or an operator to see its type and value.
const max_lights = 4u;
const cone = cos(radians(vec2f(20, 35)));
const sun = normalize(vec3f(1, 2, 2));

override exposure = 1.0;
override spotlights = true;

struct Light {
  position: vec3f,
  color: vec3f,
  range: f32,
  direction: vec3f,
}

struct Scene {
  count: u32,
  normals: mat3x3f,
  jitter: vec2f,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<uniform> lights: array<Light, max_lights>;

@fragment
fn main(@location(0) at: vec3f, @location(1) up: vec3f) -> @location(0) vec4f {
  let normal = normalize(scene.normals * up);
  var color = vec3f(saturate(dot(normal, sun)));
  for (var i = 0u; spotlights && i < min(scene.count, max_lights); i++) {
    let ray = normalize(at - lights[i].position);
    let facing = dot(ray, lights[i].direction);
    color += lights[i].color * smoothstep(cone.y, cone.x, facing);
  }
  return vec4f(color * exposure, 1);
}
