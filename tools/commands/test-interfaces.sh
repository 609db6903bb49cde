# shellcheck shell=bash
# test-interfaces [PATH...]: Check that folding keeps each shader's bindings and entry points

if (($# == 0)); then
  [[ -d $root/../shared ]] || die "name a folder of shaders: the suites are not in ../shared"
  set -- "$root/../shared/conformance/programs.jsonl.xz" "$root/../shared/shaders"
fi
need_programs node:nodejs xz:xz-utils
build_tool
exec node "$root/test/execution/compare_interfaces.mjs" "$sheen" "$@"
