@group(0) override scale = 1.0;
@group(0) @binding(0) var<private> counter: u32;
@location(0) @group(0) @binding(0) var<uniform> tint: vec4f;

struct Light {
  @id(2) power: f32,
}

@const fn halve(@diagnostic(off, derivative_uniformity) x: f32) -> f32 {
  @align(4) if x > 0 {
    return x / 2;
  }
  return 0;
}

@fragment @workgroup_size(1)
fn shade(@size(16) @location(0) uv: vec2f) -> @must_use @location(0) vec4f {
  return vec4f(uv, uv);
}
