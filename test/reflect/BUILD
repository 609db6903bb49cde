load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "reflect_test",
    srcs = glob(["*.cc"]),
    deps = [
        "//:c_api",
        "//:sheen",
        "//test/api:must",
    ],
)
