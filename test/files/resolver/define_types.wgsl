// RUN: eval FILE --define SCALE=4 -e r
// RUN: eval FILE --define Real=f16 --define GAIN=3 -e GAIN
// RUN: eval FILE --define 'SIZE=vec2(3, 4)' -e SIZE
// RUN: eval FILE --define 'SIZE=1.5' -e SIZE
// RUN: eval FILE --define 'r=4' --define 'SCALE=r / 2' -e SCALE
// RUN: fold FILE --define SCALE=4 --define Real=f16 --define 'SIZE=vec2(3, 4)' --define 'TAPS=array(1, 2)'
// RUN: link FILE --define SCALE=4 --define Real=f16 --define 'SIZE=vec2(3, 4)' | grep -v '^//'
// RUN: eval - --define N=4 -e N <<< 'const N = PLACEHOLDER;'
// RUN: eval - --define D=0 --define N=4 -e 1/N <<< 'const D = 1; const N = 8.0 / D;'
// RUN: check FILE --define Real=1
enable f16;
alias Real = f32;
const SCALE = 2.0;
const r = 1 / SCALE;
const GAIN = Real(1);
const SIZE = vec2u(8);
const TAPS = array(0.5f, 0.25f);
