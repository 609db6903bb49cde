// RUN: check . --each FOG --each LIGHTS=0,4 --package=color=color
// RUN: fold FILE --each FOG -DLIGHTS=1 --package=color=color -o 'out/{FOG}.wgsl' --source-map 'maps/{FOG}.map' --depfile d && cat d && grep -o '"file[^]]*]' maps/true.map | head -n 1
// RUN: eval FILE -DLIGHTS=2 --package=color=color --at lights.wesl:1:7
// RUN: check FILE --package=color=color -DLIGHTS=1 --each size=1,2,1
// RUN: batch <request.json
import package::lights::count;
@if(FOG) import color::grey::grey;
const size = 1;
@fragment fn main() -> @location(0) f32 {
  @if(FOG) return grey * count;
  @elif(NIGHT) return 0;
  @else return size * count;
}
// FILE: lights.wesl
const count = 8 / constants::LIGHTS;
// FILE: color/grey.wesl
const grey = 0.5;
// FILE: request.json
{"op": "fold", "path": "a.wesl", "files": {"a.wesl": "@if(A) fn f() -> i32 { return p::b::c; }", "lib/b.wesl": "const c = 1 + 2;"}, "packages": {"p": "lib"}, "conditions": {"A": true}, "source_map": true}
