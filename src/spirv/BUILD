load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "spirv",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["write.h"],
    ),
    hdrs = ["write.h"],
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
        "//src/intrinsics",
        "//src/ir",
        "//src/sem",
        "@abseil",
        "@spirv_headers",
    ],
)
