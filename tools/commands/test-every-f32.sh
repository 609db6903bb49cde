# shellcheck shell=bash
# test-every-f32 FUNCTION...: Check elementary functions, such as sin, on all 2^32 inputs

need_test_tools
build_quietly --config=release //test/const_eval:every_f32
exec "$root/bazel-release-bin/test/const_eval/every_f32" "$@"
