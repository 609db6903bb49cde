load("//bazel:rules.bzl", "sheen_test")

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
    srcs = [
        "random_function.cc",
        "random_function.h",
        "random_test.cc",
    ],
    deps = [
        "//:sheen",
        "//src/base",
        "//test/api:must",
    ],
)
