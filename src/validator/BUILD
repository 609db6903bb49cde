load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "validator",
    srcs = glob(
        [
            "**/*.cc",
            "**/*.h",
        ],
        exclude = ["validate.h"],
    ),
    hdrs = ["validate.h"],
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
        "//src/intrinsics",
        "//src/sem",
    ],
)
