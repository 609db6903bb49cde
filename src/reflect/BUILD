load("//bazel:rules.bzl", "sheen_library")

_INTERFACE = [
    "constants.h",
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
    visibility = [
        "//src/api:__pkg__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/ast",
        "//src/base",
        "//src/sem",
        "@abseil",
    ],
)
