fn strays() {
  if true { break; }
  switch 1 { default { continue; } }
}

fn leaves_continuing(done: bool) {
  loop {
    continuing {
      if done { break; }
      if done { continue; }
      while done { return; }
    }
  }
}

fn endless() {
  loop {
    for (;;) {
      continue;
      break;
    }
    break;
  }
}

fn sign_of(x: f32) -> f32 {
  if x < 0 { return -1; } else if x >= 0 { return 1; }
}

fn bypasses(n: u32) {
  var i = 0u;
  loop {
    if i == 3 { continue; }
    let stride = n / 2;
    continuing {
      i += stride;
      break if i > n;
    }
  }
}
