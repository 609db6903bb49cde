@group(0) @binding(0) var<storage, read_write> out: array<u32>;

fn after_return() { return; out[0] = 1u; out[1] = 1u; }
fn after_both(c: bool) -> u32 { if c { return 1u; } else { return 2u; } return 3u; }
fn after_continue() { for (var i = 0; i < 4; i++) { continue; out[i] = 1u; } }
fn contradicts(x: u32) { if x < 4u { if x > 10u { out[0] = 1u; } } }
fn covered(x: i32) { if x > 5 { out[0] = 1u; } else if x > 10 { out[0] = 2u; } }
fn repeats(x: i32) { if x == 1 {} else if x == 2 {} else if x == 1 { out[0] = 2u; } }
fn masked(x: u32) { switch x & 3u { case 4u { out[0] = 1u; } default {} } }
fn never_starts() { for (var i = 8; i < 0; i++) { out[i] = 1u; } }

// These get no warning.
fn precaution(x: u32) { if (x & 3u) > 3u { return; } out[0] = 1u; }
fn after_discard() { discard; out[0] = 1u; }
fn only_an_assertion() { return; const_assert true; }
