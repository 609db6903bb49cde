load("//bazel:layers.bzl", "later_layers")
load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "link",
    srcs = glob([
        "*.cc",
        "preprocessor/*.cc",
        "wesl/*.cc",
    ]),
    hdrs = glob([
        "*.h",
        "preprocessor/*.h",
        "wesl/*.h",
    ]),
    implementation_deps = ["@toml"],
    visibility = later_layers(),
    deps = [
        "//include:headers",
        "//src/base",
        "//src/parser",
        "//src/resolver",
        "@abseil",
    ],
)
