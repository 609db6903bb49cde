# shellcheck shell=bash
# fuzz check|batch|link [ARGS]: Fuzz for 20 minutes under ASan and UBSan; ARGS go to libFuzzer

target=${1:-}
[[ $target == check || $target == batch || $target == link ]] || die "usage: ./dev fuzz check|batch|link [ARGS]"
need_programs node:nodejs clang-19:clang-19 llvm-symbolizer-19:llvm-19
[[ -d $(clang-19 -print-resource-dir)/lib/linux ]] || apt_install libclang-rt-19-dev
build_quietly --config=fuzz "//test/fuzz:$target"

# The corpus grows from run to run. A finding is saved beside it.
folder=$root/build/fuzz/$target
mkdir -p "$folder/corpus"
install -m 755 "$(run_bazel info --config=fuzz bazel-bin 2>/dev/null)/test/fuzz/$target" "$folder"
node "$root/test/fuzz/seed.mjs" "$target" "$folder/corpus" "$folder/words"
ASAN_SYMBOLIZER_PATH=$(type -P llvm-symbolizer-19)
export ASAN_SYMBOLIZER_PATH
exec "$folder/$target" "$folder/corpus" -dict="$folder/words" -artifact_prefix="$folder/" \
  -max_total_time=1200 -max_len=4096 -timeout=60 -print_final_stats=1 "${@:2}"
