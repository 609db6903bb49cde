load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "headers",
    hdrs = glob(["sheen/*.h"]),
    includes = ["."],
    visibility = ["//src:__subpackages__"],
)
