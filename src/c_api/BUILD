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
        # `./dev package` puts Abseil there. Only the old kind of path holds for what Abseil loads.
        "-Wl,--disable-new-dtags,-rpath,$$ORIGIN/sheen",
    ],
    linkshared = True,
    visibility = ["//:__pkg__"],
    # The order matters: the shared Abseil must come before the archives.
    deps = [
        # do not sort
        "@abseil//:abseil_shared",
        ":c_api",
    ],
)
