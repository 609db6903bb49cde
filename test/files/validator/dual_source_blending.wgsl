enable dual_source_blending;

struct Good { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f }
struct Alone { @location(0) @blend_src(0) a: vec4f }
struct Twice { @location(0) @blend_src(1) a: vec4f, @location(0) @blend_src(1) b: vec4f }
struct Apart { @location(0) @blend_src(0) a: vec4f, @location(1) @blend_src(1) b: vec4f }
struct Mixed { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: f32 }
struct Extra { @location(0) @blend_src(0) a: vec4f, @location(1) b: vec4f }
struct Nowhere { @blend_src(0) a: vec4f }

@fragment fn as_output() -> Good { return Good(); }
@fragment fn as_input(colors: Good) {}
