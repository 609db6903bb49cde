load(":file_tests.bzl", "file_tests")

file_tests(
    name = "files",
    tool = "//src/cli:sheen",
)
