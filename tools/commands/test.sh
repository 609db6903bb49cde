# shellcheck shell=bash
# test [ARGS]: Run the tests; ARGS go to Bazel. --update [PATH...] refreshes file tests

update_file_tests() {
  local files
  (($# > 0)) || set -- "$root/test/files"
  mapfile -t files < <(find "$@" -name '*.w[eg]sl' | sort)
  ((${#files[@]} > 0)) || die "there is no shader in $*"
  build_tool
  "$root/test/files/run.sh" --update "$sheen" "${files[@]}"
}

run_tests() {
  local argument targets=(//...) status=0 passed failed
  for argument; do [[ $argument != //* ]] || targets=(); done
  need_test_tools
  log=$(mktemp)
  trap 'rm -f "$log"' EXIT
  # Only the detailed summary counts test cases, but it also lists every one that passed.
  run_bazel test --test_summary=detailed "$@" "${targets[@]}" | tee "$log" |
    sed -E '/^ +PASSED /d; /specified size is too big/d' || status=$?

  passed=$(sed -nE 's/^Test cases: .* ([0-9]+) passing.*/\1/p' "$log")
  failed=$(sed -nE 's/^Test cases: .* ([0-9]+) failing.*/\1/p' "$log")
  # A test that does not build has no failing case.
  ((status == 0 || ${failed:-0} > 0)) || failed=1
  echo "${passed:-0} passed, ${failed:-0} failed"
  return "$status"
}

if [[ ${1:-} == --update ]]; then update_file_tests "${@:2}"; else run_tests "$@"; fi
