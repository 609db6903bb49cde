# shellcheck shell=bash
# compare [ARGS]: Compare verdicts and values with Tint's, on generated cases

source "$root/tools/peers.sh"
need_tint
need_programs xz:xz-utils
build_tool
SHEEN=$sheen exec node "$root/tools/compare/compare.mjs" "$@"
