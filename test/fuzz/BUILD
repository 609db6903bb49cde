load("//bazel:rules.bzl", "sheen_binary")

# These need --config=fuzz, so only `./dev fuzz` builds them.

sheen_binary(
    name = "check",
    testonly = True,
    srcs = [
        "check.cc",
        "inspect.h",
        "require.h",
    ],
    linkopts = ["-fsanitize=fuzzer"],
    tags = ["manual"],
    deps = ["//src/api"],
)

sheen_binary(
    name = "batch",
    testonly = True,
    srcs = [
        "batch.cc",
        "require.h",
    ],
    linkopts = ["-fsanitize=fuzzer"],
    tags = ["manual"],
    deps = [
        "//src/batch",
        "@json",
    ],
)

sheen_binary(
    name = "link",
    testonly = True,
    srcs = [
        "inspect.h",
        "link.cc",
        "require.h",
    ],
    linkopts = ["-fsanitize=fuzzer"],
    tags = ["manual"],
    deps = ["//src/api"],
)
