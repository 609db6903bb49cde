// RUN: eval FILE -e 'ceil_div(7, 2)'
// RUN: eval FILE -e 'ceil_div(7, 0)'
// RUN: eval FILE -e 'ceil_div(7, 2) * 2 == 8 || ceil_div(1, 1) == 1' --explain
// RUN: eval FILE -e 'vec2(count(), count())' --trace 21
// RUN: eval FILE -e 'scaled(2)' && sheen eval FILE -e 'scaled(2)' --override gain=4
// RUN: eval FILE -e 'tiled(2)'
// RUN: eval FILE -e 'root(-1)' && sheen eval FILE -e 'root(-1)' --format=json
// RUN: eval FILE -e 'root(-1)' --stop-on-nan
// RUN: eval FILE -e 'pick(2)' && sheen eval FILE -e 'pick(-1)' --no-checks
// RUN: eval FILE -e 'spin(1)' --max-steps 1000
// RUN: eval FILE -e 'slope(false)' && sheen eval FILE -e 'slope(true)'
// RUN: eval FILE -e 'fed()'
// RUN: eval FILE -e 'counter'
// RUN: batch <<<'{"op": "eval", "source": "fn f(x: i32) -> i32 { return x * x; }", "expression": "f(3)", "trace": {"line": 1}}'
override gain = 1.5;
override tile: u32;
var<private> counter = 10;
@group(0) @binding(0) var<uniform> feed: f32;

fn ceil_div(a: u32, b: u32) -> u32 { return (a + b - 1) / b; }
fn count() -> i32 { counter++; return counter; }
fn scaled(x: f32) -> f32 { return x * gain; }
fn tiled(x: u32) -> bool { return tile > 2 && x > 1; }
fn root(x: f32) -> vec2f { return vec2(sqrt(x), x * 3e38 * 2); }
fn pick(i: i32) -> i32 { return array(5, 6)[i]; }
fn spin(x: u32) -> u32 { var i = x; while i != 0 { i += 2; } return i; }
@diagnostic(off, derivative_uniformity)
fn slope(wanted: bool) -> f32 { if wanted { return dpdx(1.0); } return 0; }
fn fed() -> f32 { return feed; }
