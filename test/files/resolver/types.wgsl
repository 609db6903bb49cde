override count: u32;
var<private> runtime = 1;
struct Open { items: array<u32> }

alias A = vec3<vec2f>;
alias B = mat2x2<i32>;
alias C = atomic<f32>;
alias D = array<f32, 0>;
alias E = array<f32, 1.5>;
alias F = array<f32, runtime>;
alias G = array<sampler, 2>;
alias H = array<Open, 2>;
alias I = array<array<f32, count>, 2>;
alias J = array<f32, 1, 2>;
alias K = ptr<function, f32, read>;
alias L = ptr<storage, f32, write>;
alias M = ptr<read, f32>;
alias N = ptr<function, ptr<function, f32>>;
alias O = texture_2d<bool>;
alias P = texture_storage_2d<f32, write>;
alias Q = buffer<6>;
alias R = array<mat4x4f, 100000000>;
alias S = vec2h;
alias T = sampler<f32>;
alias U = ptr<function<f32>, f32>;
