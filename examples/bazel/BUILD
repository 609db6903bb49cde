load("@rules_cc//cc:defs.bzl", "cc_binary")
load("@sheen//bazel:wgsl.bzl", "wgsl_check", "wgsl_compile", "wgsl_fold", "wgsl_library")

wgsl_check(
    name = "shaders",
    srcs = glob(["*.wgsl"]),
)

wgsl_fold(
    name = "histogram_small",
    src = "histogram.wgsl",
    defines = {"bins": "16u"},
    entry = "count",
    overrides = {"group_size": "32"},
)

wgsl_library(
    name = "color",
    package_name = "color",
    srcs = glob(["color/*.wesl"]),
    package_root = "color",
)

wgsl_compile(
    name = "tint",
    src = "tint.wesl",
    variants = {"GREY": [
        "false",
        "true",
    ]},
    deps = [":color"],
)

cc_binary(
    name = "main",
    srcs = ["main.cc"],
    deps = ["@sheen"],
)
