// RUN: eval FILE --define count=8 --define 'scale=1.0 / count'
// RUN: check FILE --define cuont=8
// RUN: check FILE --define 'count=1; const injected = 2'
// RUN: check FILE --define count=0
// RUN: check FILE --define gain=2
const count = 4;
const scale: f32 = 1;
alias Row = array<f32, count>;
override gain = 1;
