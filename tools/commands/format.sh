# shellcheck shell=bash
# format [PATH...]: Format C++, Bazel and JavaScript files

source "$root/tools/sources.sh"
need_formatters
select_sources "$@"
on_sources "$cpp_files" clang-format-19 -i
on_sources "$bazel_files" "$buildifier"
on_sources "$javascript_files" prettier --write
