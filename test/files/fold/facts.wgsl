// RUN: fold FILE
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> limit: u32;

fn both_branches(x: i32) -> bool {
  if x < 10 {
    return x < 20;
  } else {
    return x < 5;
  }
}

fn early_exits(x: u32, y: u32) -> u32 {
  if x >= 64u || y == 0u { return 0u; }
  if !(x % 4u == 0u) { return 1u; }
  return min(x, 63u) + max(y, 1u) + (x & 3u);
}

fn right_of_and(x: u32) -> bool {
  return x < 8u && x < 16u;
}

fn ends_with_its_scope(x: u32) -> bool {
  if x < 4u { out[0] = 1u; }
  return x < 8u;
}

fn ends_with_a_store(x: u32) -> u32 {
  var y = x;
  if y < 4u {
    y = out[0];
    return min(y, 3u);
  }
  return 0u;
}

fn after_a_clamp(x: u32) -> bool {
  var y = x;
  if y > 10u { y = 10u; }
  return y <= 10u;
}

fn cases(x: u32) -> u32 {
  switch x {
    case 1u: { return x + 1u; }
    case 2u, 3u: { return x / 2u; }
    default: { return u32(x == 2u); }
  }
}

fn read_only_memory() -> u32 {
  if limit < 4u { return min(limit, 3u); }
  return 0u;
}

fn shared_memory() -> u32 {
  if out[0] < 4u { return min(out[0], 3u); }
  return 0u;
}

struct Ids {
  @builtin(local_invocation_id) local: vec3u,
  @builtin(global_invocation_id) global: vec3u,
}

@compute @workgroup_size(8, 4)
fn main(ids: Ids, @builtin(local_invocation_index) index: u32) {
  if index < 32u && ids.local.x < 8u {
    out[ids.local.z] = min(ids.local.y, 3u) + min(ids.global.y, 3u);
  }
}

override width = 8u;

@compute @workgroup_size(width)
fn unknown_size(@builtin(local_invocation_index) index: u32) {
  out[0] = min(index, 7u);
}
