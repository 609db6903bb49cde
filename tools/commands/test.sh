# shellcheck shell=bash
# test [ARGS]            Run the tests; ARGS are Bazel's options and targets

need_test_tools
targets=(//...)
for argument; do [[ $argument != //* ]] || targets=(); done

log=$(mktemp)
trap 'rm -f "$log"' EXIT
status=0
run_bazel test --test_summary=detailed "$@" "${targets[@]}" | tee "$log" || status=$?

read -r passed failed < <(sed -nE 's/.*finished with ([0-9]+) passing.* ([0-9]+) failing.*/\1 \2/p' "$log") || true
# A test that does not build, or crashes, reports no failing case.
((status == 0 || ${failed:-0} > 0)) || failed=1
echo "${passed:-0} passed, ${failed:-0} failed"
exit "$status"
