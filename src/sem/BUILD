load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "sem",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//src:__subpackages__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/ast",
        "//src/base",
        "@abseil",
    ],
)
