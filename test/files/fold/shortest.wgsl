// RUN: fold FILE --minify | tee small.wgsl | sed 's/[;}]/&\n/g'
// RUN: fold small.wgsl --minify | cmp - small.wgsl
enable f16;
alias Colour = vec4<f32>;
struct Unused { a: f32 }
const UNUSED = 1;
const SIZE: u32 = 4u;
const LONG = 0.123456789;
const_assert SIZE > 0;
fn unused() {}

@group(0) @binding(1 + 1) var<storage, read> v: Colour;
@group(0) @binding(3) var<storage, read_write> out: array<vec4<f32>, SIZE * 2>;
@group(0) @binding(4) var<storage, read_write> words: array<u32>;
@group(0) @binding(5) var<storage, read_write> half: f16;

@must_use fn square(x: f32) -> f32 { return x * x; }
fn next() -> u32 { words[0] += 1u; return words[0]; }
fn clear(at: u32) { words[at] = 0u; words[at + 1u] = 0xffffffffu; return; }
fn zeroed(at: u32) { var sum: u32; for (var k = 0u; k < at; k++) { sum += k; } words[at] = sum; }

@compute @workgroup_size(8u, 1u, 1u) fn main(@builtin(local_invocation_index) i: u32) {
  let g: vec4<f32> = vec4<f32>(1.0, 1.0, 1.0, 1.0) * v + vec4<f32>(0.0, 0.50, 0.25, 1000000.0);
  out[0] = g * vec4<f32>(g[0], LONG, LONG, 0.00000015) / square(v.x) + LONG;
  // These suffixes decide a type.
  words[1] = (1u << i) + select(0u, 1u, i > 2u) + u32(f32(i) / 2.0f);
  half = half * 0.1h + 1.0;
  // Neither value may cross the write.
  let before = words[2];
  let loaded = words[3];
  words[2] = 7u;
  words[4] = before + next() + loaded + next();
  // Nor may this enter the loop.
  let scaled = i * 3u;
  for (var k: u32 = 0u; k < SIZE; k = k + 1u) {
    if k == scaled { clear(k); } else { if k > i { zeroed(k); } }
  }
}
