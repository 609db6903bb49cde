# shellcheck shell=bash
# test-host: Compile what `sheen reflect` exports, and read a GPU's buffer through it

source "$root/tools/peers.sh"

need_rust() {
  # The generated assertions use offset_of!, which came with Rust 1.77.
  local minor
  minor=$(rustc --version 2>/dev/null | cut -d . -f 2) || true
  ((${minor:-0} < 77)) || return 0
  need_conda rust rust
  rustc() { "$cache/rust/bin/rustc" "$@"; }
}

need_programs gcc:gcc
need_rust
need_typescript
need_tint
need_lavapipe
build_tool
shaders=("$root"/test/files/reflect/*.wgsl "$root/test/host/scene.wgsl")
strict=(-Wall -Wextra -Wpedantic -Wconversion -Werror)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
cp "$root"/test/host/{read_scene.*,build_pipelines.ts} .

for shader in "${shaders[@]}"; do
  name=$(basename "$shader" .wgsl)
  for format in c:h ts:ts rust:rs; do
    "$sheen" reflect "$shader" --format="${format%:*}" >"$name.${format#*:}" 2>log || die "$(<log)"
  done
  for standard in c11 gnu2x; do gcc -std=$standard "${strict[@]}" -fsyntax-only -xc "$name.h"; done
  for standard in c++11 gnu++20; do g++ -std=$standard "${strict[@]}" -fsyntax-only -xc++ "$name.h"; done
  rustc --edition 2021 --crate-type lib --emit metadata -D warnings "$name.rs"
done
"$node_modules/.bin/tsc" --strict --noUnusedLocals --skipLibCheck --target es2020 --module node16 \
  --types "$node_modules/@types/node,$node_modules/@webgpu/types" ./*.ts
echo "gcc, g++, rustc and tsc accept the code for ${#shaders[@]} shaders"

node "$root/test/host/run_on_gpu.mjs" "$sheen" buffer "${shaders[@]}"
node build_pipelines.js "$root/tools/webgpu.mjs" "$root/test/files/reflect"
echo "Dawn builds pipelines from the reflection and from the TypeScript"
gcc -std=c11 "${strict[@]}" read_scene.c -o read_in_c
g++ -std=c++11 "${strict[@]}" -xc++ read_scene.c -o read_in_cpp
rustc --edition 2021 -D warnings read_scene.rs -o read_in_rust
for reader in ./read_in_*; do "$reader" <buffer; done
node read_scene.js <buffer
echo "C, C++, Rust and TypeScript read what the GPU wrote"
