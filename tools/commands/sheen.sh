# shellcheck shell=bash
# sheen ARGS: Build the tool and run it

build_tool
exec "$sheen" "$@"
