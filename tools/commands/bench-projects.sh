# shellcheck shell=bash
# bench-projects [LIST]: Measure linking as a project grows, and beside wesl and cpp on a list

need_programs /usr/bin/time:time hyperfine:hyperfine cpp:cpp xz:xz-utils
need_npm wesl wesl@0.7.31
build_release
build_quietly --config=release //bench:check_projects
CHECK_PROJECTS=$(run_bazel info --config=release bazel-bin 2>/dev/null)/bench/check_projects
export CHECK_PROJECTS WESL_PREFIX=$cache/wesl
exec node "$root/bench/projects.mjs" "$@"
