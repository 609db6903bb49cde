load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "ast",
    hdrs = glob(["*.h"]),
    visibility = later_layers(),
    deps = ["//src/base"],
)
