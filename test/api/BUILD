load("//bazel:rules.bzl", "sheen_binary", "sheen_library", "sheen_test")

sheen_library(
    name = "must",
    testonly = True,
    hdrs = ["must.h"],
    exceptions = True,
    visibility = ["//test:__subpackages__"],
    deps = ["//:sheen"],
)

sheen_library(
    name = "deletions",
    testonly = True,
    srcs = ["deletions.cc"],
    hdrs = ["deletions.h"],
    deps = [
        "//:sheen",
        "//src/parser",
    ],
)

sheen_binary(
    name = "delete_tokens",
    testonly = True,
    srcs = ["delete_tokens.cc"],
    deps = [":deletions"],
)

sheen_test(
    name = "api_test",
    srcs = [
        "c_api_test.cc",
        "fixes_test.cc",
        "module_test.cc",
        "nodes_test.cc",
        "partial_test.cc",
        "spirv_test.cc",
        "value_test.cc",
    ],
    deps = [
        ":deletions",
        ":must",
        "//:c_api",
        "//:sheen",
        "@spirv_headers",
    ],
)

sheen_test(
    name = "threads_test",
    srcs = [
        "threads_test.cc",
    ],
    tags = ["threads"],
    deps = [
        ":must",
        "//:sheen",
    ],
)

# It measures the whole heap, so it is a program of its own.
sheen_test(
    name = "memory_test",
    srcs = [
        "memory_test.cc",
    ],
    deps = [
        ":must",
        "//:sheen",
    ],
)
