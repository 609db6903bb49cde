load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "batch_test",
    srcs = ["batch_test.cc"],
    deps = [
        "//src/intrinsics",
        "//src/resolver/const_eval",
        "//test/const_eval:samples",
    ],
)

sheen_test(
    name = "run_test",
    srcs = [
        "c_run_test.cc",
        "run_test.cc",
    ],
    tags = ["threads"],
    deps = [
        "//:c_api",
        "//:sheen",
        "//test/api:must",
    ],
)
