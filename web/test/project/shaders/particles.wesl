import package::motion::{Particle, moved};

const LARGEST = 9223372036854775807;
@id(4) override seconds: f32;

struct World { steps: u32, gravity: vec3f }

@group(0) @binding(3) var<uniform> world: World;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(2)
fn advance(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&particles) {
    return;
  }
  for (var step = 0u; step < world.steps; step++) {
    particles[id.x] = moved(particles[id.x], world.gravity, seconds);
  }
}
