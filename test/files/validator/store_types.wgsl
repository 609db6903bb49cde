override count: u32;

struct Flags { visible: bool }
struct Scene { time: f32, flags: array<Flags, 2> }
struct Counter { hits: atomic<u32> }
struct List { length: u32, items: array<u32> }
struct Weights { taps: array<f32, 4> }

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage> counter: Counter;
@group(0) @binding(2) var<uniform> list: List;
@group(0) @binding(3) var<storage, write> output: f32;
@group(0) @binding(4) var<uniform> bytes: buffer;
@group(0) @binding(5) var<private> image: texture_2d<f32>;
var<private> scratch: array<u32, count>;
var<private> raw: buffer<16>;
var<immediate> weights: Weights;

fn main() {
  var hits: atomic<u32>;
}
