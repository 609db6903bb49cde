// RUN: check FILE --entry main --override width=4 --override 7=0.5
// RUN: check FILE --entry main
// RUN: check FILE --entry main --override widht=4 --override width=4 --override tile=1
// RUN: check FILE --entry main --override width=-1 --override gain=1e39
// RUN: check FILE --entry main --override width=0
// RUN: check FILE --entry main --override width=2
// RUN: eval FILE -e 'per_lane + 1' --override width=8
const tile = 64u;
override width: u32;
@id(7) override gain = 1.0;
override per_lane = tile / width;
var<workgroup> sums: array<f32, width>;

@compute @workgroup_size(width)
fn main() {
  sums[3] = gain * f32(per_lane);
}
