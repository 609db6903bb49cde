load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

_INTERFACE = [
    "builtin.h",
    "match.h",
    "overload.h",
]

sheen_library(
    name = "intrinsics",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = _INTERFACE,
    ),
    hdrs = _INTERFACE,
    textual_hdrs = glob(["*.def"]),
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
        "//src/resolver/const_eval",
        "//src/sem",
        "@abseil",
    ],
)
