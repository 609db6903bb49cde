struct Particle {
  mass: f32,
  @align(4) position: vec3f,
  @align(32) charge: f32,
}
