// Uses of a name that is declared twice give no further error.
fn luminance(color: vec3f) -> f32 { return color.g; }
fn luminance(color: vec4f) -> f32 { return color.g * color.a; }

fn main() -> f32 { return luminance(vec3f()) + luminance(vec4f()); }
