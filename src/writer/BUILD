load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "writer",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//src/fold:__pkg__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/ast",
        "//src/base",
        "//src/parser",
        "//src/resolver",
        "//src/sem",
        "@abseil",
    ],
)
