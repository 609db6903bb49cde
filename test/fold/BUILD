load("//bazel:rules.bzl", "sheen_library", "sheen_test")

sheen_library(
    name = "random_function",
    testonly = True,
    srcs = ["random_function.cc"],
    hdrs = ["random_function.h"],
    visibility = ["//test:__subpackages__"],
    deps = ["//src/base"],
)

sheen_test(
    name = "limits_test",
    size = "large",
    srcs = ["limits_test.cc"],
    deps = [
        "//:sheen",
        "//test/limits:extremes",
    ],
)

sheen_test(
    name = "growth_test",
    srcs = ["growth_test.cc"],
    deps = [
        "//:sheen",
        "//test/api:must",
        "//test/limits:extremes",
    ],
)

sheen_test(
    name = "fold_test",
    srcs = [
        "c_api_test.cc",
        "fold_test.cc",
    ],
    deps = [
        "//:c_api",
        "//:sheen",
        "//test/api:must",
    ],
)

sheen_test(
    name = "random_test",
    srcs = ["random_test.cc"],
    deps = [
        ":random_function",
        "//:sheen",
        "//src/base",
        "//test/api:must",
    ],
)
