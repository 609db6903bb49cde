load("//bazel:rules.bzl", "sheen_binary")

sheen_binary(
    name = "compile_files",
    srcs = ["compile_files.cc"],
    deps = ["//:sheen"],
)
