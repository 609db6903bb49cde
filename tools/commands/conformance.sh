# shellcheck shell=bash
# conformance [ARGS]: Run the conformance suites in ../shared; ARGS go to their runner

cd "$root" || exit
[[ -x ../shared/conformance/run ]] || die "the conformance suites are not in ../shared"
need_programs python3:python3
build_release
(($# == 0)) || exec ../shared/conformance/run 'build/sheen batch' "$@"

# Every suite runs, and exactly the listed cases must fail.
report=$(../shared/conformance/run 'build/sheen batch' --show 0) || true
echo "$report"
grep -q '^conformance: ' <<<"$report" || die "the runner did not finish"
diff <(grep '^[0-9]' tools/conformance_exceptions.txt | sort) \
  <(sed -n 's/^ *\([0-9]* failed in \)/\1/p' <<<"$report" | sort -u) ||
  die "the failures differ from tools/conformance_exceptions.txt"
