struct Particle { position: vec3f, velocity: vec3f, age: u32 }

fn moved(particle: Particle, gravity: vec3f, seconds: f32) -> Particle {
  var next_velocity = particle.velocity + gravity * seconds;
  @if(DRAG) next_velocity *= 0.5;
  return Particle(particle.position + next_velocity * seconds, next_velocity, particle.age + 1);
}
