load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "api_test",
    srcs = [
        "c_api_test.cc",
        "module_test.cc",
        "must.h",
        "nodes_test.cc",
        "value_test.cc",
    ],
    deps = [
        "//:c_api",
        "//:sheen",
    ],
)

sheen_test(
    name = "threads_test",
    srcs = [
        "must.h",
        "threads_test.cc",
    ],
    tags = ["threads"],
    deps = ["//:sheen"],
)

# It measures the whole heap, so it is a program of its own.
sheen_test(
    name = "memory_test",
    srcs = [
        "memory_test.cc",
        "must.h",
    ],
    deps = ["//:sheen"],
)
