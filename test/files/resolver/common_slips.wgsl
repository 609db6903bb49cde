// Each slip is one error, which says what to write.
@group(0) @binding(0) var<storage, read_write> counter: atomic<u32>;
@group(0) @binding(1) var<storage> items: array<u32>;
var spaceless: atomic<u32>;

fn no_address() {
  atomicAdd(counter, 1);
  _ = arrayLength(items);
  atomicAdd(&spaceless, 1);
}

fn no_result() -> void {}

const packed_halves = bitcast<u32>(vec2(1.0));
