struct Particle {
  mass: f32,
  @align(4) position: vec3f,
  @align(32) charge: f32,
}

// A long structure is shown around the member at fault.
struct Long {
  a: u32, b: u32, c: u32, d: u32, e: u32, f: u32, g: u32, h: u32, i: u32,
  @align(2) middle: u32,
  j: u32, k: u32, l: u32, m: u32, n: u32, o: u32, p: u32, q: u32, r: u32,
}

// No memory can hold this structure, so no alignment is required of it.
struct Nowhere { @align(4) flags: vec4<bool>, rest: array<u32> }
