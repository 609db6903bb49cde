// RUN: reflect FILE --format rust
enable atomic_vec2u_min_max;

struct Pixels { count: atomic<u32>, nearest: array<atomic<vec2u>, 3>, last: atomic<vec2u> }
@group(0) @binding(0) var<storage, read_write> pixels: Pixels;
