# shellcheck shell=bash
# format [FILE...]       Format C++ and Bazel files

source "$root/tools/sources.sh"
need_formatters
select_sources "$@"
on_sources "$cpp_files" clang-format-19 -i
on_sources "$bazel_files" "$buildifier"
