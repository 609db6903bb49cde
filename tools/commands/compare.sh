# shellcheck shell=bash
# compare [ARGS]: Compare verdicts and values with Tint's, on generated cases

source "$root/tools/peers.sh"
need_tint
build_quietly //src/cli:sheen
SHEEN=$root/bazel-bin/src/cli/sheen exec node "$root/tools/compare/compare.mjs" "$@"
