// Each function is one error.
@workgroup_size(8)
fn simulate(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) index: u32) {}

fn shade(@location(0) uv: vec2f, @location(1) depth: f32) -> @location(0) vec4f { return vec4f(); }

fn place() -> @builtin(position) vec4f { return vec4f(); }
