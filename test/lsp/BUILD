load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "lsp_test",
    srcs = [
        "features_test.cc",
        "marked_project.h",
        "protocol_test.cc",
    ],
    deps = [
        "//src/api",
        "//src/batch",
        "//src/lsp",
        "@json",
    ],
)
