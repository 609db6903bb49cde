fn luminance(color: vec3f) -> f32 {
  return dot(color, vec3(0.2126, 0.7152, 0.0722));
}
