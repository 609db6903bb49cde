# What another workspace may depend on. Its rules are in //bazel:wgsl.bzl.
package(default_visibility = ["//visibility:public"])

licenses(["notice"])

exports_files(["LICENSE"])

# The C++ API.
alias(
    name = "sheen",
    actual = "//src/api",
)

# The C API.
alias(
    name = "c_api",
    actual = "//src/c_api",
)

# Both APIs, as libsheen.so.
alias(
    name = "shared_library",
    actual = "//src/c_api:libsheen.so",
)

# The `sheen` command.
alias(
    name = "tool",
    actual = "//src/cli:sheen",
)
