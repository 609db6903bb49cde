# shellcheck shell=bash
# sheen ARGS: Build the tool and run it

build_quietly //src/cli:sheen
exec "$root/bazel-bin/src/cli/sheen" "$@"
