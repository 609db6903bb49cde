# shellcheck shell=bash
# conformance [ARGS]: Run the conformance suites in ../shared; ARGS go to their runner

# The suites that must pass.
suites=(values validation programs shaders pitfalls fold prove roundtrip)

cd "$root" || exit
[[ -x ../shared/conformance/run ]] || die "the conformance suites are not in ../shared"
need_programs python3:python3
build_release
(($# > 0)) || set -- "${suites[@]}"
exec ../shared/conformance/run 'build/sheen batch' "$@"
