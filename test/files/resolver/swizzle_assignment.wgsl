// RUN: check FILE
// RUN: check FILE --disable-feature swizzle_assignment 2>&1 | head -3
@group(0) @binding(0) var<uniform> fixed: vec4f;

fn valid(p: ptr<function, vec4i>, i: u32) {
  var v = vec4f();
  v.xy = vec2(1);
  (v.wzy).xy *= 2;
  v.xxy.yz = v.zw;
  v.xx.y = 1;
  v.zy[i] = 1;
  p.ba += vec2(1, 2);
}

fn invalid(copy: vec4f) {
  var v = vec4f();
  v.xx = vec2(1);
  v.xyx.xz += vec2(1);
  v.xy = vec3f();
  v.xy[2] = 1;
  fixed.xy = vec2(1);
  copy.xy = vec2(1);
  _ = &v.xy;
  _ = &v.xy.x;
}
