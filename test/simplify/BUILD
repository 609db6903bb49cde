load("//bazel:rules.bzl", "sheen_library", "sheen_test")

# The loops that try every case are here, because test files are not optimised.
sheen_library(
    name = "checkers",
    testonly = True,
    srcs = glob(
        ["*.cc"],
        exclude = ["*_test.cc"],
    ),
    hdrs = glob(["*.h"]),
    deps = [
        "//src/base",
        "//src/resolver/const_eval",
        "//src/sem",
        "//src/simplify",
    ],
)

sheen_test(
    name = "verification_test",
    srcs = ["verification_test.cc"],
    deps = [":checkers"],
)

sheen_test(
    name = "property_test",
    srcs = ["property_test.cc"],
    deps = [
        ":checkers",
        "//src/simplify/prover",
    ],
)

sheen_test(
    name = "builtin_ranges_test",
    srcs = ["builtin_ranges_test.cc"],
    deps = [
        "//src/base",
        "//src/intrinsics",
        "//src/sem",
        "//src/simplify",
    ],
)

sheen_test(
    name = "simplifier_test",
    srcs = ["simplifier_test.cc"],
    deps = ["//src/simplify"],
)

sheen_test(
    name = "prove_test",
    srcs = ["prove_test.cc"],
    data = ["claims.txt"],
    deps = ["//src/c_api"],
)
