# shellcheck shell=bash
# bazel ARGS: Run Bazel

need_test_tools
run_bazel "$@"
