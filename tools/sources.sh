# shellcheck shell=bash
# Chooses the files that `./dev format` and `./dev lint` work on.

cpp_files='\.(c|cc|h)$'
bazel_files='(^|/)(BUILD|WORKSPACE)$|\.bzl$'
javascript_files='\.mjs$|^web/types/'
buildifier=$cache/buildifier/bin/buildifier

prettier() {
  need_npm prettier prettier@3.6.2
  "$cache/prettier/node_modules/.bin/prettier" --print-width=100 --single-quote --log-level=warn "$@"
}

need_formatters() {
  need_programs clang-format-19:clang-format-19
  need_conda buildifier buildifier
}

# select_sources [PATH...]: lists the project's files, or those at the paths, in $sources.
select_sources() {
  local path
  for path; do [[ -e $path ]] || die "there is no file '$path'"; done
  (($# > 0)) || cd "$root" || exit
  sources=$(git ls-files --full-name --cached --others --exclude-standard -- "$@")
  cd "$root" || exit
  sources=$(grep -vxFf <(git ls-files --deleted) <<<"$sources")
}

# on_sources PATTERN COMMAND...: runs the command on the selected files that match, if any do.
on_sources() {
  local files
  mapfile -t files < <(grep -E "$1" <<<"$sources")
  ((${#files[@]} == 0)) || "${@:2}" "${files[@]}"
}
