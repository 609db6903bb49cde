// RUN: fold src --minify -o src/dist --source-map maps && sheen fold src --minify -o src/dist && find src/dist maps -type f | sort
// RUN: reflect src/a.wgsl src/deep/b.wesl --format=c -o include && ls include
// RUN: reflect src/a.wgsl -o json/ && ls json
// RUN: fold src/a.wgsl src/deep/b.wesl --each N=1,2 -o 'n{N}' && ls n1 n2
// RUN: fold src
// RUN: fold src/a.wgsl src/deep/a.wgsl -o clash
// RUN: fold src/a.wgsl src/deep/b.wesl -o src
// FILE: src/a.wgsl
const N = 1;
@compute @workgroup_size(N) fn a() {}
// FILE: src/deep/a.wgsl
@compute @workgroup_size(2) fn deep() {}
// FILE: src/deep/b.wesl
override N = 3;
@compute @workgroup_size(N) fn b() {}
