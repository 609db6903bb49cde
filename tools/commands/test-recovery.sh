# shellcheck shell=bash
# test-recovery DIR [STEP]: Delete each token of each shader, or every STEPth, and query the rest

[[ -d ${1:-} ]] || die "name a folder of valid shaders"
mapfile -d '' shaders < <(find "$1" -name '*.wgsl' -print0)
build_quietly --config=release //test/api:delete_tokens
exec "$root/bazel-release-bin/test/api/delete_tokens" "${2:-1}" "${shaders[@]}"
