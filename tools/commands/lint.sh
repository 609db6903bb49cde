# shellcheck shell=bash
# lint [FILE...]         Run the linters

source "$root/tools/sources.sh"
need_formatters
select_sources "$@"
on_sources "$cpp_files" clang-format-19 --dry-run -Werror
on_sources "$bazel_files" "$buildifier" -mode=check -lint=warn
