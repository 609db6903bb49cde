load("@sheen//bazel:wgsl.bzl", "wgsl_check", "wgsl_fold")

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

cc_binary(
    name = "main",
    srcs = ["main.cc"],
    deps = ["@sheen"],
)
