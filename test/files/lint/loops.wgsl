@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> count: u32;

fn counts_down() { for (var k = 8u; k >= 0u; k--) {} }
fn forgets_the_step() { var i = 0u; while i < count { out[i] = 1u; } }
fn steps_the_outer_counter() {
  for (var i = 0; i < 4; i++) { for (var j = 0; j < 4; i++) { out[j] = 1u; } }
}
fn steps_over_the_end() { for (var i = 0; i != 7; i += 2) {} }
fn doubles_zero() { for (var i = 0u; i < 64u; i *= 2u) {} }
fn never_done() { var done = false; while !done { out[0]++; } }
fn never_breaks() { var i = 0; loop { if i > 3 { break; } out[i] = 1u; } }
fn spins() { while true {} }

// Each of these can end.
fn step(p: ptr<function, u32>) { *p += 1u; }
fn through_a_pointer() { var i = 0u; while i < count { step(&i); } }
fn waits_for_another_invocation() { while out[0] == 0u {} }
fn breaks() { for (var k = 8u; true; k--) { if k == 0u { break; } } }
fn returns() -> u32 { while true { if out[0] == 1u { return 1u; } } return 0u; }
fn discards() { while true { discard; } }
fn wraps() { for (var i = 1u; i > 0u; i++) {} }
fn lands_on_the_end() { for (var i = 0; i != 8; i += 2) {} }
