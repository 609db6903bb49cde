// RUN: eval -e 'bitcast<u32>(-1)'
// RUN: eval -e 'bitcast<vec2u>(vec2(-2147483648, 4294967295))'
// RUN: eval -e 'bitcast<u32>(-2147483649)'
// RUN: eval -e 'bitcast<u32>(4294967296)'
// RUN: eval -e 'ldexp(1e300, 1i)'
// RUN: eval -e 'ldexp(vec2(1), vec2(2i, -1i))'
// RUN: eval -e 'ldexp(1f, 3i)'
// RUN: eval -e 'ldexp(1.0, 1025i)'
// RUN: check FILE
// Where browsers and the conformance suite agree against the specification's text, they win.
enable f16;
const_assert ldexp(1, 1i) == 2h;
fn scaled(exponent: i32) -> f32 { return ldexp(1.0, exponent); }
