// RUN: eval FILE | sed -E 's/^(.{40}).{40,}(.{40})$/\1 ~ \2/'
// RUN: eval FILE --format=json
const zeros = array<f32, 5000000>();
const first = 1u;
const a = array(1, 2, 3, 4, 5, 6, 7, 8);
const huge = array(g, g, g, g, g, g, g, g);
const b = array(a, a, a, a, a, a, a, a);
const c = array(b, b, b, b, b, b, b, b);
const d = array(c, c, c, c, c, c, c, c);
const e = array(d, d, d, d, d, d, d, d);
const f = array(e, e, e, e, e, e, e, e);
const g = array(f, f, f, f, f, f, f, f);
