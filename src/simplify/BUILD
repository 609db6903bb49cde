load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "simplify",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//src/api:__pkg__",
        "//src/fold:__subpackages__",
        "//src/simplify:__subpackages__",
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
