import package::view::view;

const fog_color = vec3(0.6, 0.7, 0.8);
const half_distance = 40.0;

// Fog hides half of what is left with each `half_distance`.
fn apply_fog(color: vec3f, position: vec3f) -> vec3f {
  return mix(fog_color, color, exp2(-distance(view.eye, position) / half_distance));
}
