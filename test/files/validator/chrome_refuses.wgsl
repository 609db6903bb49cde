// RUN: check FILE
// RUN: check FILE --entry main --override given=1 2>&1 | grep 'evaluates'
// Valid WGSL that Chrome refuses, beside the nearest that it takes.
enable f16;

const largest = 65504h + 1h;
const below = 65472h + 31h;
const long_mantissa = 0x1.00000000000000001p0;
const longest_mantissa = 0x1.0000000000000001p0;
const many = array<f32, 65536>();
const most = array<f32, 65535>();
const skipped = false && array(1, 2)[u32(true)] < 2.5;
struct Vertex { @location(0) @interpolate(linear) id: u32 }
override zero = 0;
override given = 1 / zero;
@group(0) @binding(0) var<storage> stored: array<u32, 65536>;
@group(0) @binding(1) var<storage> bytes: buffer;
@group(0) @binding(2) var<storage> few_bytes: buffer<16>;
@group(0) @binding(3) var image: texture_2d<f32>;
@group(0) @binding(4) var nearest: sampler;

fn views(size: u32) {
  _ = bufferView<vec4u>(&bytes, 4294967280u);
  _ = bufferView<vec4u>(&bytes, 4294967264u);
  _ = bufferArrayView<array<u32>>(&few_bytes, 16, size);
  _ = bufferArrayView<array<u32>>(&few_bytes, 12, size);
  _ = false && textureGather(1, image, nearest, vec2f()).x > 0;
}

fn swizzles(p: ptr<function, vec2u>) {
  p.yx.x++;
  p.yx[0]--;
  p.x++;
  p.yx.x += 1;
}

fn shadows(skip: bool) {
  loop {
    if skip { continue; }
    let a = 1;
    continuing {
      let a = 2;
      break if a == 1;
    }
  }
}

@compute @workgroup_size(1)
fn main() {
  var large: array<u32, 16385>;
  var largest: array<u32, 16384>;
  large[1] = u32(given);
}
