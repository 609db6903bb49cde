// RUN: fold FILE
// RUN: fold FILE | sheen check - --entry main --override n=0 --override on=false
// RUN: fold FILE | sheen check - --entry main --override n=40 --override on=false
// RUN: fold FILE | sheen check - --entry tiles --override size=2
// Pipeline creation evaluates an override-expression whether or not its branch runs, so the facts of
// a branch must not remove the guards that make it valid.
override n: u32;
override on: bool;
override size: u32;

@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
var<workgroup> tile: array<u32, size>;

@compute @workgroup_size(1)
fn main() {
  if n > 0u { out[0] = out[1] / max(n, 1u); }
  if n < 4u { out[min(n, 3u)] = 1u; }
  if n < 32u { out[0] <<= n & 31u; }
  if n < 8u { out[1] = u32(sqrt(8f - f32(min(n, 8u)))); }
  if on { out[2] = 1u << (n % 32u - u32(on)); }
  if on { out[3] = u32(on && n < 50u && 8u / n > 1u); }
  let has_items = n != 0u;
  out[0] = u32(has_items);
  if !(n == 0u) && 10u / n > 1u { out[1] = 2u; }
  // Where no value is an error, the facts still apply.
  if n < 4u { out[0] += min(n, 3u); }
}

@compute @workgroup_size(1)
fn tiles() {
  for (var i = 0u; i < size; i++) {
    if i == 3u { out[0] = tile[i]; }
    if i == 0u { out[1] = tile[i]; }
  }
  if size <= 3u { return; }
  if size > 3u && tile[3] > 0u { tile[0] = 1u; }
}
