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
