// RUN: reflect FILE
// RUN: reflect FILE --format=ts
