load("//bazel:rules.bzl", "sheen_test")

sheen_test(
    name = "cli_test",
    srcs = [
        "batch_test.cc",
        "check_test.cc",
        "output_test.cc",
        "project_test.cc",
        "saved_files_test.cc",
        "shell.cc",
        "shell.h",
    ],
    data = ["//:tool"],
    env = {"SHEEN": "$(rootpath //:tool)"},
    tags = ["threads"],
)
