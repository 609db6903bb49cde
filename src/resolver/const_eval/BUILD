load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "const_eval",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["const_eval.h"],
    ),
    hdrs = ["const_eval.h"],
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
        "//src/numerics",
        "//src/sem",
        "@abseil",
    ],
)
