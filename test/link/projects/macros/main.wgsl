#include "buffers.inc"
#define SQUARE(x) ((x) * (x))

@compute @workgroup_size(WIDTH)
fn main(@builtin(local_invocation_index) index: u32) {
  var total = ELEMENT(0);
  for (var step = 0u; step < WIDTH; step++) {
    total += SQUARE(AT(index + step));
  }
  AT(index) = total;
}
