// RUN: eval
// RUN: eval .
// RUN: eval FILE FILE
// RUN: eval FILE -e 1 --at 1:1
// RUN: eval FILE --at 7
// RUN: eval FILE --at 0:1
// RUN: eval FILE --explain
// RUN: eval -e 1 --explain --format=json
