load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "resolver_test",
    srcs = ["resolver_test.cc"],
    deps = [
        "//src/parser",
        "//src/resolver",
    ],
)
