# shellcheck shell=bash
# test-source-maps [LIST...]: Check source maps with another reader, also on each list of projects

need_programs xz:xz-utils
need_npm trace-mapping @jridgewell/trace-mapping@0.3.31
build_tool
exec node "$root/test/link/check_source_maps.mjs" "$sheen" "$cache/trace-mapping" "$@"
