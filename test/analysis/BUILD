load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "lint_test",
    srcs = ["lint_test.cc"],
    deps = [
        "//:c_api",
        "//:sheen",
        "//test/api:must",
    ],
)

sheen_test(
    name = "soundness_test",
    srcs = ["soundness_test.cc"],
    deps = [
        "//src/analysis",
        "//src/ast",
        "//src/base",
        "//src/frontend",
        "//src/parser",
        "//src/resolver",
        "//src/simplify/prover",
        "//test/fold:random_function",
    ],
)
