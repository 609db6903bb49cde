load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "pipeline_test",
    srcs = glob(["*.cc"]),
    deps = [
        "//:sheen",
        "//test/api:must",
        "@abseil",
    ],
)
