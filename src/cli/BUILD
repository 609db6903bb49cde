load("//bazel:rules.bzl", "sheen_binary", "sheen_library")

sheen_binary(
    name = "sheen",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [
        ":command_line",
        ":commands",
        "//src/api",
    ],
)

sheen_library(
    name = "commands",
    srcs = glob(
        ["*.cc"],
        exclude = [
            "command_line.cc",
            "main.cc",
        ],
    ),
    hdrs = glob(["*.h"]),
    exceptions = True,
    linkopts = ["-pthread"],
    deps = [
        "//src/api",
        "//src/batch",
        "//src/lsp",
        "@abseil",
        "@json",
        "@png",
        "@toml",
    ],
)

# CLI11 is slow to compile, so it is behind one file that seldom changes.
sheen_library(
    name = "command_line",
    srcs = ["command_line.cc"],
    hdrs = [
        "command.h",
        "command_line.h",
        "failure.h",
    ],
    exceptions = True,
    deps = [
        "//src/batch",
        "@cli11",
    ],
)
