// RUN: fold FILE -o new.wgsl && cat new.wgsl
// RUN: fold FILE --override missing=1 -o new.wgsl; cat new.wgsl
// RUN: --version >/dev/null; chmod 640 new.wgsl; ln -s new.wgsl link.wgsl
// RUN: fold FILE --override size=3 -o link.wgsl && cat new.wgsl && stat -c '%F %a' link.wgsl new.wgsl
// RUN: fold FILE -o missing/out.wgsl
// RUN: fold FILE -o .
// RUN: fold FILE -o FILE && cat FILE && ls -A
override size = 2 * 4;
