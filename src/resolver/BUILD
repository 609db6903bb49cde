load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "resolver",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["resolve.h"],
    ),
    hdrs = ["resolve.h"],
    visibility = [
        "//src/api:__pkg__",
        "//src/fold:__subpackages__",
        "//src/reflect:__pkg__",
        "//src/simplify:__subpackages__",
        "//src/writer:__pkg__",
        "//test:__subpackages__",
    ],
    deps = [
        "//src/ast",
        "//src/base",
        "//src/resolver/const_eval",
        "//src/resolver/intrinsics",
        "//src/sem",
    ],
)
