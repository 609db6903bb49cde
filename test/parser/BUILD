load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "parser_test",
    srcs = ["parser_test.cc"],
    deps = ["//src/parser"],
)
