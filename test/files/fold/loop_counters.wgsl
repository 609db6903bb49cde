// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> out: array<i32>;

fn rising(n: i32) {
  for (var i = 0; i < n; i++) { out[i] = max(i, 0); }
}

fn falling() {
  for (var i = 9; i >= 0; i--) { out[i] = clamp(i, 0, 9); }
}

fn strided() {
  for (var i = 2; i < 100; i += 3) { out[i] = i % 3; }
}

fn tested_first() {
  var i = 0;
  loop {
    if i >= 8 { break; }
    out[i] = i % 8;
    i = i + 1;
  }
}

fn tested_last() {
  var i = 0;
  loop {
    out[i] = min(i, 7);
    continuing {
      i++;
      break if i >= 8;
    }
  }
}

fn after_the_loop(n: i32) -> bool {
  var i = n;
  while i < 8 { i += out[0]; }
  return i >= 8;
}

fn may_wrap(n: i32) {
  for (var i = 0; i <= n; i++) { out[0] = max(i, 0); }
}

fn written_in_the_body() {
  for (var i = 0; i < 8; i++) {
    out[0] = max(i, 0);
    i = out[1];
  }
}

fn skipped_by_continue(n: i32) {
  var step = 1;
  for (var i = 0; i < n; i += step) {
    step = 2;
    if out[i] > 0 { continue; }
    step = 1;
  }
}

fn until_equal() {
  for (var i = 0; i != 8; i++) { out[i] = i % 8; }
}

fn all_constant(x: i32) -> i32 {
  var sum = 0;
  var powers = vec3(1, 1, 1);
  for (var i = 0; i < 4; i++) {
    sum += i;
    powers *= vec3(1, 2, 3);
  }
  return x * sum + powers[x];
}
