@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
struct Pair { a: f32, b: u32 }

fn store(to: ptr<function, f32>, value: f32) {}
@must_use fn answer() -> i32 { return 42; }

fn functions(i: i32) {
  var x = 0f;
  store(&x);
  store(x, i);
  let nothing = store(&x, 1);
  answer();
  abs(x);
  vec2f();
  _ = x + i;
  _ = !x;
  _ = dot(x, x);
  _ = bitcast<f32, f32>(i);
  _ = subgroupAdd(x);
  _ = textureSampleLevel(image, linear, vec2f(), 0, vec2(i));
}

fn constructors(x: f32, i: i32) {
  _ = vec3f(x, x);
  _ = vec2f(x, i);
  _ = vec2(x, i);
  _ = vec2(Pair());
  _ = mat2x2(i, i, i, i);
  _ = mat2x2f(vec2f());
  _ = array<f32, 2>(x);
  _ = array();
  _ = array(image);
  _ = Pair(x, x);
  _ = f32(vec2f());
  _ = atomic<u32>();
}
