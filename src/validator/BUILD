load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "behaviors",
    srcs = ["behaviors.cc"],
    hdrs = ["behaviors.h"],
    visibility = [
        "//src/fold:__subpackages__",
        "//src/writer:__pkg__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/ast",
        "//src/base",
    ],
)

sheen_library(
    name = "validator",
    srcs = glob(
        [
            "**/*.cc",
            "**/*.h",
        ],
        exclude = [
            "behaviors.*",
            "validate.h",
        ],
    ),
    hdrs = ["validate.h"],
    visibility = [
        "//src/api:__pkg__",
        "//src/fold:__subpackages__",
        "//test:__subpackages__",
    ],
    deps = [
        ":behaviors",
        "//src/ast",
        "//src/base",
        "//src/resolver/intrinsics",
        "//src/sem",
    ],
)
