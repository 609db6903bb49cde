load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

_INTERFACE = [
    "dispatch.h",
    "interpreter.h",
    "resources.h",
    "settings.h",
    "texel_format.h",
]

sheen_library(
    name = "exec",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = _INTERFACE,
    ),
    hdrs = _INTERFACE,
    linkopts = ["-pthread"],
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
        "//src/intrinsics",
        "//src/ir",
        "//src/numerics",
        "//src/resolver/const_eval",
        "//src/sem",
    ],
)
