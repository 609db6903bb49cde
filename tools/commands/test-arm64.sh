# shellcheck shell=bash
# test-arm64: Compare 100,000 constant expressions with an arm64 build's, bit for bit

(($# == 0)) || die "test-arm64 takes no arguments"
[[ $(uname -m) == x86_64 ]] || die "test-arm64 compares arm64 with x86-64, so it needs an x86-64 host"
need_build_tools
need_programs aarch64-linux-gnu-g++:g++-aarch64-linux-gnu qemu-aarch64:qemu-user

cd "$root" || exit
out=build/arm64
mkdir -p "$out"
# The evaluator needs only Abseil's headers, so one small unit builds it for any target.
printf '#include "%s"\n' src/base/{arena,float*,format}.cc src/sem/{constant_text,type}.cc \
  src/numerics/*.cc src/resolver/const_eval/*.cc test/const_eval/tools/seeded_expressions.cc >"$out/all.cc"
options=(-std=c++20 -O2 -ffp-contract=off -fno-exceptions -Wno-psabi -I.
  -idirafter "$(pkg-config --variable=includedir absl_base)" "$out/all.cc")
c++ "${options[@]}" -o "$out/host"
aarch64-linux-gnu-g++ "${options[@]}" -static -o "$out/arm64"

"$out/host" >"$out/host.txt"
qemu-aarch64 "$out/arm64" >"$out/arm64.txt"
if ! cmp -s "$out/host.txt" "$out/arm64.txt"; then
  diff "$out/host.txt" "$out/arm64.txt" | head -n 20 >&2 || true
  die "the two builds differ: compare host.txt and arm64.txt in $out"
fi
echo "$(wc -l <"$out/host.txt") expressions agree: $(grep -c ', bits ' "$out/host.txt") values," \
  "and the rest errors"
