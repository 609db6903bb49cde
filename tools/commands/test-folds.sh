# shellcheck shell=bash
# test-folds [ARGS]: Run random shaders before and after folding. Takes --seed=N and --count=N

source "$root/tools/peers.sh"
need_tint
need_lavapipe
build_tool
# Each shader runs once, so the driver need not optimise it or keep it.
export GALLIVM_PERF=nopt MESA_SHADER_CACHE_DISABLE=true
for script in execution/compare_buffers gpu/compare_folds; do
  node "$root/test/$script.mjs" --sheen="$sheen" --failures="$root/build/failed-folds" "$@"
done
