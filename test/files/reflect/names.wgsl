// RUN: reflect FILE --format=c --no-prefix
// RUN: reflect FILE --format=ts | sed '/^.. What follows/,$d'
// RUN: reflect FILE --format=rust
// Keywords, and the names that escaping them would give.
struct int { float: f32, float_: f32, in: f32, box: f32, function: f32, _Bool: f32, linux: f32 }
const int_ = 1;
const in = 2;
const main = 3;
const arguments = 4;
const UINT32_MAX = 5;
const INTENSITY_MAX = 6;

// Names that the generated code uses.
struct u8 { uint8_t: f32, _pad8: u32, offsetof: vec4f }
struct Default { u8: u8, again: u8 }
const core = Default();
const data_binding = 9;
@group(0) @binding(0) var<uniform> data: Default;
const frexp_result_f32 = frexp(1f);
struct Overrides { entryPoints: f32 }
struct number { Math: f32 }
struct DataView { length: number }
struct str { Option: f32 }
const Math = 10;
const Some = 11;
override box = true;

// The two cafés differ only until they are normalised.
const café = 1;
const café = 2;
const cafeu301_ = 3;
struct 光 { größe: f32, 𝒙: f32 }
const 太陽 = 光(1, 2);
