load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "simplify",
    srcs = glob(
        ["*.cc"],
        allow_empty = True,
    ),
    hdrs = glob(["*.h"]),
    visibility = [
        "//src/api:__pkg__",
        "//src/fold:__subpackages__",
        "//src/simplify:__subpackages__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/ast",
        "//src/base",
        "//src/sem",
    ],
)
