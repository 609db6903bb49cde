// RUN: prove --var x:f32 'abs(x) >= 0.0'
// RUN: prove --var x:f32 'abs(tanh(x)) <= 1.01' --finite-math
// RUN: prove --var x:f32 'abs(tanh(x)) <= 1.01'
// RUN: prove --var x:f32 --var y:f32 --finite-math 'x * y == -(-x * y)'
// RUN: prove --var i:u32 'array(1u, 3u)[i] < 4u'
// RUN: prove --var x:f16 --var y:f16 --assume 'abs(x) <= 300h' --assume 'abs(y) <= 300h' 'abs(x * y) <= 65504h'
// RUN: prove --var x:f16 --var y:f16 --assume 'abs(x) <= 300h' --assume 'abs(y) <= 300h' 'abs(x * y) <= 65504h' --finite-math
