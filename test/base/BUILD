load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "base_test",
    srcs = ["base_test.cc"],
    deps = ["//src/base"],
)
