// RUN: check FILE
// RUN: check FILE --override DEBUG=true --define TRACE=true
const TRACE = false;
const TILE = 4u;
override DEBUG = false;
var<private> table: array<u32, 4>;

fn with_flag(mode: u32) { if mode == 2u { table[0] = 1u; } }
fn is_tracing() -> bool { return TRACE; }

fn f(x: u32) -> u32 {
  with_flag(1u);
  let zero = 0u;
  if DEBUG {
    table[(x & 3u) + 4u] = x / zero;
  }
  if is_tracing() {
    if x < 0u { return 1u; table[1] = 1u; }
    for (var k = 8u; k >= 0u; k--) {}
  }
  if false { table[0] = 2u; }
  if zero == 1u { table[0] = 3u; }
  if x % TILE > 7u { table[0] = 4u; }
  _ = TRACE && x >= 0u;
  if !TRACE { return 0u; }
  return table[0];
}
