# shellcheck shell=bash
# bench-process DIR: Measure start-up, peak memory, and two cores against one

need_programs node:nodejs /usr/bin/time:time hyperfine:hyperfine
build_release
exec node "$root/bench/process.mjs" "$@"
