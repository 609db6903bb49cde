# shellcheck shell=bash
# test-rendering [--only=TEXT]: Compare pixels, texels and buffers from Sheen's SPIR-V with Dawn's

source "$root/tools/peers.sh"
need_vulkan_runner
build_tool
exec node "$root/test/gpu/compare_pixels.mjs" --sheen="$sheen" --runner="$runner" "$@"
