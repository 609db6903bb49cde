load("//bazel:rules.bzl", "sheen_binary", "sheen_library", "sheen_test")

sheen_test(
    name = "values_test",
    srcs = ["values_test.cc"],
    deps = [
        "//src/parser",
        "//src/resolver",
    ],
)

sheen_library(
    name = "samples",
    testonly = True,
    hdrs = ["samples.h"],
    visibility = ["//test:__subpackages__"],
    deps = [
        "//src/base",
        "//src/sem",
    ],
)

sheen_library(
    name = "reference",
    testonly = True,
    srcs = ["reference.cc"],
    hdrs = ["reference.h"],
    deps = [
        "//src/numerics",
        "//src/sem",
        "@mpfr",
    ],
)

[
    sheen_test(
        name = name,
        srcs = [name + ".cc"],
        deps = [
            ":reference",
            ":samples",
            "//src/numerics",
            "//src/resolver/const_eval",
        ],
    )
    for name in [
        "elementary_test",
        "formulas_test",
        "rounding_test",
    ]
]

# For `./dev test-every-f32`.
sheen_binary(
    name = "every_f32",
    testonly = True,
    srcs = ["tools/every_f32.cc"],
    deps = [":reference"],
)

# `./dev test-arm64` builds this for two targets itself.
sheen_binary(
    name = "seeded_expressions",
    testonly = True,
    srcs = ["tools/seeded_expressions.cc"],
    deps = [
        ":samples",
        "//src/resolver/const_eval",
    ],
)
