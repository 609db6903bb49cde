struct Surface { @builtin(position) position: vec4f, @location(0) uv: vec2f }
struct Nested { surface: Surface }
struct Unmarked { @location(0) color: vec4f, depth: f32 }

@vertex fn no_position() -> @location(0) vec4f { return vec4f(); }
@vertex fn wrong_stage(@builtin(front_facing) front: bool) -> Surface { return Surface(); }
@fragment fn nested(input: Nested) {}
@fragment fn unmarked(scale: f32) -> Unmarked { return Unmarked(); }
@fragment fn unmarked_again() -> Unmarked { return Unmarked(); }
@fragment fn both(@builtin(sample_index) @location(0) index: u32) {}
@fragment fn not_flat(@location(0) id: vec2u) {}
@fragment fn repeats(s: Surface, @builtin(position) p: vec4f, @location(0) uv: vec2f) {}
@fragment fn repeats_in_struct(@builtin(position) p: vec4f, s: Surface) {}
@compute @workgroup_size(1) fn user_input(@location(0) x: f32) {}
@compute @workgroup_size(1) fn result() -> u32 { return 0; }

fn caller() { nested(Nested()); }

@fragment fn half_marked(@interpolate(flat) id: u32) {}
