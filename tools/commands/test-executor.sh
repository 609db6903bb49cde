# shellcheck shell=bash
# test-executor [ARGS]: Compare `sheen run` with Dawn on textures and random shaders. Takes --seed=N and --count=N

source "$root/tools/peers.sh"
need_tint
need_lavapipe
build_tool
export GALLIVM_PERF=nopt MESA_SHADER_CACHE_DISABLE=true
exec node "$root/test/gpu/compare_executor.mjs" --sheen="$sheen" "$@"
