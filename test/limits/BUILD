load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "limits_test",
    srcs = ["limits_test.cc"],
    deps = [
        "//src/api",
        "//src/base",
    ],
)
