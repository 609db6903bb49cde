// RUN: check FILE
// RUN: check FILE --disable-feature uniform_buffer_standard_layout
struct Range { first: u32, last: u32 }
struct Misplaced { kind: u32, range: Range }
struct Crowded { range: Range, kind: u32 }
struct Strided { weights: array<f32, 4> }
struct Padded { kind: u32, @align(16) range: Range, @align(16) colors: array<vec4f, 2> }

@group(0) @binding(0) var<uniform> misplaced: Misplaced;
@group(0) @binding(1) var<uniform> misplaced_again: Misplaced;
@group(0) @binding(2) var<uniform> crowded: Crowded;
@group(0) @binding(3) var<uniform> strided: array<Strided, 2>;
@group(0) @binding(4) var<uniform> offsets: array<vec2f, 8>;
@group(0) @binding(5) var<uniform> padded: Padded;
@group(0) @binding(6) var<storage> stored: Crowded;
