load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "lsp",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    exceptions = True,
    visibility = [
        "//src/cli:__pkg__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/api",
        "//src/batch",
        "@json",
    ],
)
