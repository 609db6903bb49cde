#!/usr/bin/env bash
# Runs file tests, whose format is in docs/development.md.
#
#   run.sh [--update] SHEEN FILE.wgsl...
set -euo pipefail
export LC_ALL=C

update=false
[[ $1 != --update ]] || { update=true && shift; }
tool=$(realpath "$1")
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Called by the commands that tests hold.
# shellcheck disable=SC2317
sheen() { "$tool" "$@"; }

# commands FILE: prints the arguments of each command that the test runs.
commands() {
  sed -n 's|^// RUN: *||p' "$1" | grep -a . || echo "check FILE"
}

# show STREAM: prints what a command wrote to the stream, if anything.
show() {
  [[ -s $scratch/$1 ]] || return 0
  echo "--- $1"
  cat "$scratch/$1"
  [[ -z $(tail -c 1 "$scratch/$1") ]] || printf '\n--- no final newline\n'
}

# transcript FILE: runs the test in an empty folder. Fails if a command crashed.
transcript() {
  local name=${1##*/} arguments command status crashed=0
  rm -rf "$scratch/work" && mkdir "$scratch/work" && cp "$1" "$scratch/work"
  while IFS= read -r arguments; do
    command="sheen ${arguments//FILE/$name}"
    status=0
    (set +eu && cd "$scratch/work" && eval "$command") \
      </dev/null >"$scratch/stdout" 2>"$scratch/stderr" || status=$?
    printf '$ %s\n' "$command"
    show stdout
    show stderr
    echo "--- exit $status"
    ((status <= 2)) || crashed=1
  done < <(commands "$1")
  return "$crashed"
}

run_test() {
  local expected=${1%.wgsl}.out actual=$scratch/actual
  if ! transcript "$1" >"$actual"; then
    cat "$actual"
    return 1
  fi
  if $update && ! cmp -s "$actual" "$expected"; then
    cp "$actual" "$expected" && echo "Updated $expected"
  fi
  diff -auN --label "$expected" --label actual "$expected" "$actual"
}

report=""
failed=0
for file; do
  failure=""
  if ! run_test "$file"; then
    echo "FAILED: $file"
    failure="<failure/>"
    failed=$((failed + 1))
  fi
  report+="<testcase classname='files' name='${file//[^[:alnum:]_.\/-]/_}'>$failure</testcase>"
done

# Bazel counts test cases from this report.
echo "<testsuites><testsuite name='files'>$report</testsuite></testsuites>" \
  >"${XML_OUTPUT_FILE:-/dev/null}"
((failed == 0)) || echo "If the new output is right, run ./dev test --update"
exit $((failed > 0))
