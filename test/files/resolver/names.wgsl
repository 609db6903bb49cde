const radius = 1.0;
alias Twice = f32; alias Twice = i32;
const a = raduis + lenght(vec2(1.0)) + raduis;

const first = second;
const second = third;
const third = first;
struct Node { next: Node }
fn ping() { pong(); }
fn pong() { ping(); }

fn f(p: f32) {
  let p = 1;
  let b = f32;
  let c: radius = 1;
  let d = radius(1);
  let e = radius<f32>;
  let g = read;
  let h: vec3 = vec3(1);
}
