load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

_PUBLIC = [
    "elementary.h",
    "exact.h",
    "long_fraction.h",
]

sheen_library(
    name = "numerics",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = _PUBLIC,
    ),
    hdrs = _PUBLIC,
    visibility = later_layers(),
    deps = [
        "//src/sem",
        "@abseil",
    ],
)
