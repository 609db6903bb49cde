// RUN: eval -e 1+1
// RUN: eval -e -1
// RUN: eval -e '-abs(0.1h)'
// RUN: eval -e 'normalize(vec3f(0, 3, 4))' --format=json
// RUN: eval -e '1 / 0'
// RUN: eval -e '1 +' --format=json
// RUN: eval -e ''
// RUN: eval -e 1h --disable-feature f16
// RUN: eval FILE -e 'Pair(k, vec2(1, 2))'
// RUN: eval FILE -e 'k * 2' --define k=5
// RUN: eval FILE -e 'k + v'
// RUN: eval FILE -e 'array<f32, 100000000>()'
// RUN: eval FILE -e 'array<f32, 100000000>()' --format=json
struct Pair { a: u32, b: vec2f }
const k = 3u;
var<private> v = 1u;
