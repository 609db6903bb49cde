# shellcheck shell=bash
# bench DIR...: Compare throughput with Tint and naga. Takes --constants and --compile

source "$root/tools/peers.sh"
need_tint
need_naga
build_release
build_quietly --config=release //bench:compile_files
export COMPILE_FILES=$root/bazel-release-bin/bench/compile_files
exec node "$root/bench/throughput.mjs" "$@"
