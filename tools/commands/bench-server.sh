# shellcheck shell=bash
# bench-server LIST [NAME]: Measure the language server while a project on a list is edited

need_programs node:nodejs xz:xz-utils
[[ -n ${SHEEN:-} ]] || build_release
exec node "$root/bench/server.mjs" "$@"
