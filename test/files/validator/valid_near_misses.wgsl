enable clip_distances;

override count = 4u;
var<workgroup> counters: array<atomic<u32>, count>;
var<workgroup> flags: vec2<bool>;
var<private> total: f32 = f32(count);
@group(0) @binding(0) var<uniform> bytes: buffer<16>;
@group(0) @binding(0) var image: texture_storage_2d<r32float, read>;

struct Output {
  @location(1) @interpolate(flat, either) id: u32,
  @location(0) @interpolate(linear, sample) depth: f32,
  @builtin(position) @invariant position: vec4f,
  @builtin(clip_distances) distances: array<f32, 8>,
}

// Vertex inputs and fragment outputs are not interpolated, and are numbered apart.
@vertex fn place(@location(0) id: u32) -> Output {
  _ = image;
  return Output();
}

@fragment fn shade(@builtin(sample_mask) mask: u32) -> @location(0) u32 {
  _ = bufferView<array<u32>>(&bytes, 0)[0];
  return mask;
}

fn only_returns(done: bool) -> u32 {
  loop {
    if done { return 1; }
  }
}

fn nested_in_continuing(done: bool) {
  loop {
    let before = 1;
    if done { continue; }
    let after = before;
    continuing {
      for (;;) {
        if done { continue; }
        break;
      }
      switch before { default { break; } }
      break if done;
    }
  }
}

fn add(a: ptr<private, f32>, b: ptr<private, f32>) -> f32 { return *a + *b + total; }
fn set_first(a: ptr<private, f32>, unused: ptr<private, f32>) {
  *a = 1;
  _ = &total;
}

fn harmless_aliases() {
  _ = add(&total, &total);
  set_first(&total, &total);
}
