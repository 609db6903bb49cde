// RUN: fold FILE --each taps=2,4 --each gain=0.5,2 -o 'out/{taps}/{gain}.wgsl' && tail -qn 2 out/*/*
// RUN: fold FILE --each 'Real=f32, vec2<f32>' --each taps=2,0 -o '{Real}-{taps}.txt' --depfile d; ls *.txt d
// RUN: fold FILE --each 7=1,1.0 -o 'id{7}' --depfile d --stats && cat d
// RUN: link FILE --each taps=2,4 -o 'linked{taps}' --depfile '{taps}.d' && cat 2.d 4.d && grep -h '^const' linked?
// RUN: reflect FILE --each taps=2,4 --format=ts -o '{taps}.ts' && grep -h taps ?.ts
// RUN: eval FILE --each 'taps=max(2, 3),1<<2,8>>1' -e taps
// RUN: eval FILE --each gain=1,2 -e gain --format=json
// RUN: fold FILE --each taps=2,4
// RUN: fold FILE --each taps=2,4 --each gain=1,2 -o '{taps}.wgsl'
// RUN: link FILE --each taps=2,4 -o '{taps}.wgsl' --source-map map
// RUN: fold FILE --each taps=1,11 --each gain=1,11 -o '{taps}{gain}.wgsl'
// RUN: fold FILE --depfile d
// RUN: check FILE --each gain=1,loud
// RUN: check FILE --each taps=1,,2
// RUN: check FILE --each =1
// RUN: check FILE --each={a,b,c,d,e,f}=0,1,2,3,4,5,6,7,8,9
// RUN: check missing.wgsl --each A
alias Real = f32;
const taps = 1;
@id(7) override gain = 1.0;
fn f(x: Real) -> Real { return x * gain * (8 / taps); }
