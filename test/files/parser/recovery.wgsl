// RUN: check FILE
// RUN: eval FILE -e 'first + second + third + last' 2>/dev/null
// RUN: eval FILE -e 'spoilt' 2>&1 | tail -6
// Each fault is one error, and the type errors around it are reported too.
const first = 1
const second = 2;
const broken = (1 + ;
const spoilt = broken * 2;
const wrong: u32 = 1.5;

@group(0 @binding(0) var<uniform> lost_attribute: f32;
struct Light { colour: vec3f range: f32 }

fn statements(light: Light) -> f32 {
  let a = 1 $ 2;
  let = 3;
  let c: i32 = light.range;
  return a + nameless;
}

fn unclosed(x: i32) {
  if x > 0 {
    return;
}

const third = 3;

fn header(x i32) { return unknown; }
fn caller() { header(1); unclosed(true); }
const last = 4;
