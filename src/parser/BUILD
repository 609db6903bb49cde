load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "parser",
    srcs = glob(["*.cc"]) + ["xid_tables.inc"],
    hdrs = glob(["*.h"]),
    visibility = later_layers(),
    deps = [
        "//src/ast",
        "//src/base",
    ],
)
