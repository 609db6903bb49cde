// RUN: eval FILE
// RUN: eval FILE --format=json
struct Pair { a: u32, b: vec2f }
alias Grid = mat2x2f;
const half = whole / 2;
const whole = 1.0;
const pair = Pair(1, vec2(half));
const grid = Grid(1, 2, 3, 4);
const flags = array(true, false);
override left_out = 1;
fn f() { const local = 2; }
