load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "values_test",
    srcs = ["values_test.cc"],
    deps = [
        "//src/parser",
        "//src/resolver",
    ],
)

sheen_test(
    name = "rounding_test",
    srcs = ["rounding_test.cc"],
    deps = [
        "//src/resolver/const_eval",
        "@mpfr",
    ],
)
