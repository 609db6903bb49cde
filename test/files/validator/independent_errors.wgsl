// Each mistake is reported once, whichever pass finds it.
@group(0) @binding(0) var<uniform> settings: Missing;
var<function> misplaced: u32;

struct Input { @builtin(positon) position: vec4f }

fn broken() -> f32 {
  if settings.x { return 1; }
}

fn take(p: ptr<function, u32>) { if *p > 0 { _ = dpdx(1.0); } }

@fragment fn main(input: Input, @location(0) @interpolate(flt) id: u32) {
  take(&misplaced);
  if broken() > input.position.x { _ = dpdx(1.0); }
}

@vertex fn place() -> Input { return Input(); }
