// RUN: eval -e '0.1 + 0.2f' --explain
// RUN: eval -e 'vec2(1, 2.5) * (16777217 + 0f)' --explain
// RUN: eval -e 'false && 1 / 0 == 1' --explain
// RUN: eval FILE -e 'table[i] + 1' --explain
const table = array(1.5, 2.5);
var<private> i: i32;
