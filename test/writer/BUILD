load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "writer_test",
    srcs = ["writer_test.cc"],
    deps = [
        "//src/base",
        "//src/parser",
        "//src/resolver",
        "//src/writer",
    ],
)
