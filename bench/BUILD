load("//bazel:rules.bzl", "sheen_binary")

sheen_binary(
    name = "compile_files",
    srcs = ["compile_files.cc"],
    deps = ["//:sheen"],
)

# For `./dev bench-projects`.
sheen_binary(
    name = "check_projects",
    srcs = ["check_projects.cc"],
    tags = ["manual"],
    deps = ["//:sheen"],
)
