# shellcheck shell=bash
# bench-scaling [NAME...]: Measure time and memory as one dimension of a shader grows

need_programs node:nodejs /usr/bin/time:time hyperfine:hyperfine
build_release
exec node "$root/bench/scaling.mjs" "$@"
