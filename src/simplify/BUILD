load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "simplify",
    srcs = glob(["**/*.cc"]),
    hdrs = glob(["**/*.h"]),
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
        "//src/intrinsics",
        "//src/numerics",
        "//src/resolver/const_eval",
        "//src/sem",
    ],
)
