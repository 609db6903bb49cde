load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "base",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//src:__subpackages__",
        "//test:__subpackages__",
    ],
    deps = ["@abseil"],
)
