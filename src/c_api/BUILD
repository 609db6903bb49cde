load("//bazel:rules.bzl", "sheen_binary", "sheen_library")

sheen_library(
    name = "c_api",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    visibility = [
        "//:__pkg__",
        "//test:__subpackages__",
    ],
    deps = ["//src/api"],
    alwayslink = True,
)

sheen_binary(
    name = "libsheen.so",
    additional_linker_inputs = ["exports.map"],
    linkopts = [
        "-Wl,--version-script=$(location exports.map)",
        "-Wl,-soname,libsheen.so",
        "-Wl,--as-needed",
        "-Wl,--gc-sections",
        "-Wl,--no-undefined",
    ],
    linkshared = True,
    visibility = ["//:__pkg__"],
    deps = [":c_api"],
)
