load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "ast",
    hdrs = glob(["*.h"]),
    visibility = [
        "//src:__subpackages__",
        "//test:__subpackages__",
    ],
    deps = ["//src/base"],
)
