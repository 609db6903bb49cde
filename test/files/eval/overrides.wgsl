// RUN: eval FILE -e 'gain * 2'
// RUN: eval FILE -e 'gain * 2' --override gain=0.25
// RUN: eval FILE -e area
// RUN: eval FILE -e area --override 1=0x10u
// RUN: eval FILE -e area --override 1=2 --override 1=3
// RUN: eval FILE -e area --override 1=-1
// RUN: eval FILE -e 'side * 2' --override 1=4 --explain
// RUN: eval FILE --at 11:24
override gain = 1.5;
@id(1) override side: u32;
override area = side * side;
