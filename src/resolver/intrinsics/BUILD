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
    visibility = [
        "//src:__subpackages__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/ast",
        "//src/base",
        "//src/resolver/const_eval",
        "//src/sem",
        "@abseil",
    ],
)
