load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

_INTERFACE = [
    "fold.h",
    "statistics.h",
]

sheen_library(
    name = "fold",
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
        "//src/analysis",
        "//src/ast",
        "//src/base",
        "//src/exec",
        "//src/frontend",
        "//src/intrinsics",
        "//src/resolver",
        "//src/resolver/const_eval",
        "//src/sem",
        "//src/simplify",
        "//src/validator",
        "//src/writer",
        "@abseil",
    ],
)
