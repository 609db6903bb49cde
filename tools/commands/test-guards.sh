# shellcheck shell=bash
# test-guards [ARGS]: Run random shaders that index out of bounds. Takes --seed=N and --count=N

source "$root/tools/peers.sh"
need_vulkan_runner
build_tool
exec node "$root/test/gpu/compare_guards.mjs" --sheen="$sheen" --runner="$runner" \
  --failures="$root/build/failed-guards" "$@"
