load("//bazel:rules.bzl", "sheen_library")

sheen_library(
    name = "api",
    srcs = glob([
        "*.cc",
        "*.h",
        "*.inc",
    ]),
    # So that what depends on the API cannot include their headers.
    implementation_deps = [
        "//src/analysis",
        "//src/ast",
        "//src/base",
        "//src/exec",
        "//src/fold",
        "//src/frontend",
        "//src/intrinsics",
        "//src/ir",
        "//src/link",
        "//src/parser",
        "//src/reflect",
        "//src/resolver",
        "//src/resolver/const_eval",
        "//src/sem",
        "//src/simplify",
        "//src/simplify/prover",
        "//src/spirv",
        "//src/validator",
    ],
    linkopts = ["-Wl,--gc-sections"],
    visibility = [
        "//:__pkg__",
        "//src/batch:__pkg__",
        "//src/c_api:__pkg__",
        "//src/cli:__pkg__",
        "//src/lsp:__pkg__",
        "//test:__subpackages__",
    ],
    deps = ["//include:headers"],
    # libsheen.so holds the whole C++ API, not just what the C API calls.
    alwayslink = True,
)
