load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

_INTERFACE = [
    "batch.h",
    "const_eval.h",
]

sheen_library(
    name = "const_eval",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = _INTERFACE,
    ),
    hdrs = _INTERFACE,
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
        "//src/numerics",
        "//src/sem",
        "@abseil",
    ],
)
