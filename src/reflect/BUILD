load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

_INTERFACE = [
    "constants.h",
    "device_features.h",
    "host_code.h",
    "interface.h",
]

sheen_library(
    name = "reflect",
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
        "//src/sem",
    ],
)
