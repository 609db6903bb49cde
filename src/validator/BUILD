load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

_INTERFACE = [
    "pipeline/device_limits.h",
    "pipeline/pipeline.h",
    "validate.h",
]

sheen_library(
    name = "validator",
    srcs = glob(
        [
            "**/*.cc",
            "**/*.h",
        ],
        exclude = _INTERFACE,
    ),
    hdrs = _INTERFACE,
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
        "//src/intrinsics",
        "//src/sem",
    ],
)
