load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "parser",
    srcs = glob(["*.cc"]) + ["xid_tables.inc"],
    hdrs = glob(["*.h"]),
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
        "@abseil",
    ],
)
