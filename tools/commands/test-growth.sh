# shellcheck shell=bash
# test-growth [NAME...]: Fail if a command's count of instructions grows faster than its input

need_programs node:nodejs valgrind:valgrind
[[ -n ${SHEEN:-} ]] || build_release
exec node "$root/bench/growth.mjs" "$@"
