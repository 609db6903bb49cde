load("//bazel:rules.bzl", "sheen_binary", "sheen_library")

sheen_binary(
    name = "sheen",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [
        ":command_line",
        ":commands",
    ],
)

sheen_library(
    name = "commands",
    srcs = glob(
        ["*.cc"],
        exclude = [
            "command_line.cc",
            "json.cc",
            "main.cc",
        ],
    ),
    hdrs = glob(["*.h"]),
    exceptions = True,
    linkopts = ["-pthread"],
    visibility = ["//test:__subpackages__"],
    deps = [
        ":json",
        "//src/api",
    ],
)

# CLI11 and nlohmann/json are slow to compile, so each is behind one file that seldom changes.

sheen_library(
    name = "command_line",
    srcs = ["command_line.cc"],
    hdrs = [
        "command.h",
        "command_line.h",
        "failure.h",
        "text.h",
    ],
    exceptions = True,
    deps = ["@cli11"],
)

sheen_library(
    name = "json",
    srcs = ["json.cc"],
    hdrs = [
        "failure.h",
        "json.h",
        "request.h",
    ],
    exceptions = True,
    deps = ["@json"],
)
