load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "link",
    srcs = glob([
        "*.cc",
        "preprocessor/*.cc",
    ]),
    hdrs = glob([
        "*.h",
        "preprocessor/*.h",
    ]),
    implementation_deps = ["@toml"],
    visibility = later_layers(),
    deps = [
        "//include:headers",
        "//src/base",
        "//src/parser",
        "@abseil",
    ],
)
