enable atomic_vec2u_min_max;

struct Pixels { count: atomic<u32>, nearest: array<atomic<vec2u>, 2> }
@group(0) @binding(0) var<storage, read_write> pixels: Pixels;
var<workgroup> tile: Pixels;
alias Signed = atomic<vec2i>;

fn f() {
  atomicStoreMin(&pixels.nearest[0], vec2(1, 2));
  atomicStoreMax(&pixels.count, vec2(1, 2));
  _ = atomicLoad(&pixels.nearest[0]);
}
