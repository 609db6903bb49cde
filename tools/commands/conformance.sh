# shellcheck shell=bash
# conformance [--wasm] [ARGS]: Run the conformance suites in ../shared; ARGS go to their runner

cd "$root" || exit
[[ -x ../shared/conformance/run ]] || die "the conformance suites are not in ../shared"
need_programs python3:python3
need_spirv_tools
if [[ ${1:-} == --wasm ]]; then
  source "$root/tools/web.sh"
  build_wasm web/dist/sheen.wasm
  (($# > 1)) || set -- --wasm values validation
  exec ../shared/conformance/run 'node tools/wasm_batch.mjs' "${@:2}"
fi
build_release
(($# == 0)) || exec ../shared/conformance/run 'build/sheen batch' "$@"
../shared/conformance/run 'build/sheen batch'
../shared/conformance/run 'build/sheen batch' extensions spirv
../shared/conformance/projects build/sheen
need_programs node:nodejs
../shared/conformance/execute.mjs --via 'build/sheen batch' --op run
../shared/conformance/execute.mjs --via 'build/sheen batch' --op run --cases ../shared/conformance/miscompiles.jsonl
