load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "link_test",
    srcs = glob([
        "*_test.cc",
        "*.h",
    ]),
    tags = ["threads"],
    deps = ["//:sheen"],
)
