// RUN: fold FILE
var<private> state = 7u;
var<workgroup> shared_state: u32;

fn advance() {
  state = state * 3u + 1u;
}

fn after_a_store() -> u32 {
  state = 1u;
  return state + 1u;
}

fn after_a_call() -> u32 {
  state = 1u;
  advance();
  return state;
}

fn in_a_loop(n: u32) -> u32 {
  state = 1u;
  var sum = 0u;
  for (var i = 0u; i < n; i++) {
    sum += state;
    advance();
  }
  return sum;
}

fn on_entry() -> u32 {
  return state;
}

fn of_other_invocations() -> u32 {
  shared_state = 1u;
  return shared_state;
}
