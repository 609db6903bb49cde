# shellcheck shell=bash
# conformance [ARGS]: Run the conformance suites in ../shared; ARGS go to their runner

cd "$root" || exit
[[ -x ../shared/conformance/run ]] || die "the conformance suites are not in ../shared"
need_programs python3:python3
need_spirv_tools
build_release
(($# == 0)) || exec ../shared/conformance/run 'build/sheen batch' "$@"
../shared/conformance/run 'build/sheen batch'
../shared/conformance/run 'build/sheen batch' extensions spirv
../shared/conformance/projects build/sheen
