workspace(name = "sheen")

load("//bazel:deps.bzl", "sheen_deps", "sheen_test_deps")

sheen_deps()

sheen_test_deps()
