#!/usr/bin/env bash
# Runs file tests, whose format is in docs/development.md.
#
#   run.sh [--update] SHEEN TEST...
set -euo pipefail
export LC_ALL=C

update=false
[[ $1 != --update ]] || { update=true && shift; }
tool=$(realpath "$1")
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Called by the commands that tests hold. It records a crash, whose status a pipe would hide.
# shellcheck disable=SC2317
sheen() {
  local status=0 reader_left=141
  "$tool" "$@" || status=$?
  ((status <= 2 || status == reader_left)) || echo "--- crashed with $status" >>"$scratch/crashes"
  return "$status"
}

# unpack FILE: fills the work folder. A line `// FILE: PATH` starts another file.
unpack() {
  local path=$scratch/work/${1##*/} line
  rm -rf "$scratch/work" && mkdir "$scratch/work"
  grep -aq '^// FILE: ' "$1" || { cp "$1" "$path" && return; }
  while IFS= read -r line; do
    if [[ $line == '// FILE: '* ]]; then
      path=$scratch/work/${line#// FILE: }
      mkdir -p "${path%/*}" && : >"$path"
    else
      printf '%s\n' "$line" >>"$path"
    fi
  done <"$1"
}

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
  local name=${1##*/} arguments command status
  unpack "$1"
  : >"$scratch/crashes"
  while IFS= read -r arguments; do
    command="sheen ${arguments//FILE/$name}"
    status=0
    (set +eu && cd "$scratch/work" && eval "$command") \
      </dev/null >"$scratch/stdout" 2>"$scratch/stderr" || status=$?
    printf '$ %s\n' "$command"
    show stdout
    show stderr
    echo "--- exit $status"
    ((status <= 2)) || echo "--- the line failed with $status" >>"$scratch/crashes"
  done < <(commands "$1")
  ! grep . "$scratch/crashes"
}

run_test() {
  local expected=${1%.*}.out actual=$scratch/actual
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
