# shellcheck shell=bash
# Builds the npm package in web/, and installs what the playground and the tests need.

# Leaves the library and the tool in web/dist.
build_wasm() {
  need_build_tools
  need_programs make:make ccache:ccache
  need_conda emscripten emscripten=3.1.58
  PATH=$cache/emscripten/bin:$PATH EM_COMPILER_WRAPPER=$(type -P ccache) \
    CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_DEPEND=1 \
    make --silent --directory="$root" --file=src/wasm/Makefile --jobs="$(nproc)" "$@" >&2
}

# copy_wasm_licenses FOLDER: those of the code that the WebAssembly holds.
copy_wasm_licenses() {
  local package toolchain=$cache/emscripten/lib/emscripten-3.1.58
  install -m 644 -D "$root/LICENSE" "$1/sheen.txt"
  install -m 644 "$toolchain/LICENSE" "$1/emscripten.txt"
  install -m 644 "$toolchain/system/lib/libc/musl/COPYRIGHT" "$1/musl.txt"
  for package in libabsl-dev libcli11-dev nlohmann-json3-dev libtomlplusplus-dev; do
    install -m 644 "/usr/share/doc/$package/copyright" "$1/${package%-dev}.txt" ||
      echo "dev: add the licence of $package to $1 before you pass it on" >&2
  done
}

# Links web/node_modules to the packages that the playground and the tests use.
need_web_packages() {
  need_npm web vite@8.4.6 playwright-core@1.66.1 @codemirror/{commands@6.11.2,language@6.13.1} \
    @codemirror/{lint@6.9.8,state@6.7.6,view@6.44.5} @lezer/highlight@1.2.5
  ln -sfn "$cache/web/node_modules" "$root/web/node_modules"
}

# Leaves the package's path in $tarball.
pack_npm() {
  build_wasm
  need_programs node:nodejs npm:npm
  cp "$root/LICENSE" "$root/web/LICENSE"
  copy_wasm_licenses "$root/web/dist/licenses"
  tarball=$root/build/$(cd "$root/web" && npm pack --silent --pack-destination "$root/build")
}

# Leaves the static page in build/playground.
build_playground() {
  build_wasm web/dist/sheen.wasm
  need_web_packages
  "$root/web/node_modules/.bin/vite" build "$root/web/playground" --base ./ --logLevel warn \
    --outDir "$root/build/playground" --emptyOutDir >&2
  copy_wasm_licenses "$root/build/playground/licenses"
  install -m 644 "$root/web/node_modules/@codemirror/view/LICENSE" "$root/build/playground/licenses/codemirror.txt"
}
