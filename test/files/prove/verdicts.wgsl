// RUN: prove --var x:u32 --var y:u32 --assume 'x < 16u' --assume 'y < 16u' 'y * 16u + x < 256u'
// RUN: prove --var x:u32 --var y:u32 --assume 'x <= 16u' --assume 'y < 16u' 'y * 16u + x < 256u'
// RUN: prove --var x:i32 'x + 1 > x'
// RUN: prove --var v:vec2u --assume 'all(v < vec2u(2))' 'v.x <= v.y' --format=json
// RUN: prove --var x:f32 'saturate(x) <= 1'
// RUN: prove --var x:f32 'saturate(x) <= 1' --finite-math
// RUN: prove --var x:u32 --assume 'x < 3u' --assume 'x > 5u' 'x == 77u'
// RUN: prove --var x:u32 --assume 'x < 3u' --assume 'x > 5u' 'x == 77u' --format=json
