// RUN: link FILE -DA -DN=4
@if(A) import package::parts::*;
@else { import package::missing::*; }

@if(A && !B) enable f16;

struct Vertex {
  @if(B) @location(1) weights: array<f32, 2>,
  @else @location(1) weight: f32,
}

@if(B) {
  const count = 0;
}
@elif(A) {
  const count = constants::N;
}

fn total(@if(B) unused: u32, step: i32) -> i32 {
  var sum = 0;
  for (var i = 0; i < count; i++) {
    @if(A) { let step = part(i); sum += step; }
    sum += step;
    switch i {
      @if(B) case 1, 2 { continue; }
      default { @if(A) break; }
    }
  }
  let part = package::parts::part(sum);
  return part + package::parts::part(0);
}
// FILE: parts.wesl
diagnostic(off, derivative_uniformity);
const_assert 1 < 2;
fn part(i: i32) -> i32 { return min(i, 2); }
