// RUN: eval FILE 2>/dev/null
// RUN: eval FILE -e 'good * size' --override size=4 --entry main 2>/dev/null
// RUN: eval FILE -e 'good + 1' --explain 2>/dev/null
// RUN: eval FILE -e 'spoilt' 2>&1 | grep error:
// RUN: eval FILE --at 12:21 2>/dev/null
// RUN: eval FILE --at 11:7 2>/dev/null
// RUN: eval FILE --at 15:7 2>/dev/null
// RUN: eval FILE -e good --format=json | cut -d, -f1-4
// RUN: eval FILE --preprocess --each N=1,2 -e good 2>/dev/null
const broken = (1 + ;
const spoilt = broken * 2;
const good = 6 * 7 + 1;
override size = 1;
@compute @workgroup_size(size) fn main(@builtin(local_invocation_index) i: u32) {
  let low = i & 3;
  let wrong: f32 = low;
}
