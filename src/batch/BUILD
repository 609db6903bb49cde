load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "batch",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//src/cli:__pkg__",
        "//src/lsp:__pkg__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/api",
        "@abseil",
        "@json",
    ],
)
