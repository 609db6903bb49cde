override size: u32;
@id(65536) override wide: f32;
@group(-1) @binding(1.5) var<uniform> a: f32;
@group(0) @binding(size) var<uniform> b: f32;

@compute @workgroup_size(1u, 1i) fn mixed() {}
@compute @workgroup_size(0) fn empty() {}
@fragment fn io(@builtin(postion) p: vec4f, @location(0) @interpolate(smoothly) c: f32) {}
