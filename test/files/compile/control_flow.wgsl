// RUN: compile FILE --format=ir
@group(0) @binding(0) var<storage, read_write> out: i32;
override is_verbose = false;

fn next() -> i32 {
  out++;
  return out;
}

@compute @workgroup_size(1)
fn main() {
  // The right operand runs only when it decides.
  if next() > 0 && next() > 1 { return; } else if is_verbose { out = 7; } else { out = 8; }
  for (var i = 0; i < 4; i++) {
    var fresh: i32;
    switch i {
      case 0, 1 { continue; }
      case 2, default { fresh += next(); }
    }
  }
  loop {
    let last = next();
    continuing { break if last > 9; }
  }
}
