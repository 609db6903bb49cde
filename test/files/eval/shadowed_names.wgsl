// RUN: eval FILE -e 'vec2f(1, 2) * 2' --format=json
// RUN: eval FILE -e 'array<vec2f, 2>()'
// RUN: eval FILE -e 'vec3(1i, 2i, 3i)'
// RUN: eval FILE -e 'vec4(0i)'
// RUN: eval FILE -e 'array(-2147483647i - 1, 0)'
// RUN: eval FILE -e 'vec2f(1, 2) < vec2f(2, 1)'
// RUN: eval FILE -e 'vec3(1, 2, 3).xy'
const vec2 = 1;
alias i32 = u32;
struct vec4i { a: f32 }
