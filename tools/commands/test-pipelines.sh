# shellcheck shell=bash
# test-pipelines: Compare with Dawn on each side of each limit, and on pairs of stages

source "$root/tools/peers.sh"
need_tint
need_lavapipe
build_tool
exec node "$root/test/pipeline/compare_pipelines.mjs" "$sheen"
