load("//bazel:rules.bzl", "sheen_library", "sheen_test")

sheen_library(
    name = "extremes",
    testonly = True,
    srcs = ["extremes.cc"],
    hdrs = ["extremes.h"],
    exceptions = True,
    visibility = ["//test:__subpackages__"],
    deps = [
        "//src/base",
        "@googletest//:gtest_main",
    ],
)

sheen_test(
    name = "limits_test",
    srcs = ["limits_test.cc"],
    deps = [
        ":extremes",
        "//src/api",
        "//src/base",
    ],
)
