"""The C++ rules of every Sheen target.

Options that Sheen's behaviour depends on are here, so that they hold in any workspace. Warnings
and optimisation levels are the builder's choice, and ours are in .bazelrc.
"""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

_COPTS = [
    "-std=c++20",
    # Constants must not depend on whether the host fuses a multiplication and an addition.
    "-ffp-contract=off",
    "-fvisibility=hidden",
    "-fvisibility-inlines-hidden",
    # So that the linker can drop the parts of the library that a program does not call.
    "-ffunction-sections",
    "-fdata-sections",
    # GCC takes the files of a unity build for headers. Clang lacks the warning.
    "-Wno-subobject-linkage",
    "-Wno-unknown-warning-option",
]

def _joined(name, srcs, testonly):
    """Joins a target's .cc files, so that headers are parsed once, unless --define=sheen_unity=false."""
    parts = [src for src in srcs if src.endswith(".cc")]
    if len(parts) < 2:
        return srcs
    joined = "unity/{}.cc".format(name)
    native.genrule(
        name = name + "_unity",
        testonly = testonly,
        srcs = parts,
        outs = [joined],
        cmd = """awk 'FNR == 1 { printf "#line 1 \\"%s\\"\\n", FILENAME } 1' $(SRCS) >$@""",
        tags = ["manual"],
        visibility = ["//visibility:private"],
    )
    unity_srcs = [joined] + [src for src in srcs if src not in parts]
    return select({Label("//bazel:separate_files"): srcs, "//conditions:default": unity_srcs})

def _target(rule, name, copts, srcs = [], **kwargs):
    rule(
        name = name,
        srcs = _joined(name, srcs, kwargs.get("testonly")),
        copts = _COPTS + copts,
        linkstatic = True,
        **kwargs
    )

def sheen_library(name, copts = [], exceptions = False, **kwargs):
    """A cc_library. Only code outside the library proper may ask for `exceptions`."""
    _target(cc_library, name, ([] if exceptions else ["-fno-exceptions"]) + copts, **kwargs)

def sheen_binary(name, copts = [], **kwargs):
    """A cc_binary."""
    _target(cc_binary, name, copts, **kwargs)

def sheen_test(name, copts = [], deps = [], size = "medium", **kwargs):
    """A cc_test with GoogleTest, GoogleMock and their main function."""
    deps = deps + ["@googletest//:gtest_main"]
    _target(cc_test, name, copts, deps = deps, size = size, **kwargs)
