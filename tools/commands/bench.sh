# shellcheck shell=bash
# bench DIR...: Compare throughput with Tint and naga. Takes --constants, --compile and --wasm

source "$root/tools/peers.sh"
need_tint
if [[ " $* " == *" --wasm "* ]]; then
  source "$root/tools/web.sh"
  build_wasm web/dist/sheen.wasm
  exec node "$root/bench/throughput.mjs" "$@"
fi
need_naga
build_release
build_quietly --config=release //bench:compile_files
export COMPILE_FILES=$root/bazel-release-bin/bench/compile_files
exec node "$root/bench/throughput.mjs" "$@"
