// RUN: fold FILE
struct Light { color: vec3f, power: f32 }

const scale = 2.0 * 3.0;
const sun = Light(vec3f(1.0 / 4.0, 0.5, 1), scale + 1);
var<private> seed = 1u << 4u;
override gain = 2.0 * scale;

fn cascade() -> f32 {
  let a = 2f;
  let b = a * 3f;
  return fma(b, sqrt(a + 2f), abs(-a));
}

fn wraps() -> u32 {
  var most = 4294967295u;
  most += 3u;
  return most;
}

fn lowest() -> i32 {
  let a = -2147483647i;
  return a - 1i;
}

fn vectors() -> vec3f {
  var v = vec3f(1, 2, 3);
  v.y = 5;
  return v.zyx * sun.color;
}

fn matrices() -> vec2f {
  let m = mat2x2f(1, 2, 3, 4);
  return transpose(m) * vec2f(1, 1);
}

fn composites(x: f32) -> f32 {
  var light: Light;
  light.power = 4;
  var weights = array(1f, x, 3f);
  weights[2] = light.power;
  return weights[0] + weights[2] + frexp(light.power).fract;
}

fn pointers() -> i32 {
  var a = array<i32, 2>();
  let p = &a[1];
  *p = 7;
  (*p)++;
  return a[1];
}

fn names_stay(x: f32, i: u32) -> f32 {
  let table = array(1f, 2f, 4f);
  return x * scale + table[i] * (scale * 2);
}
