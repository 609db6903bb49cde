"""The C++ rules of every Sheen target.

Options that Sheen's behaviour depends on are here, so that they hold in any workspace. Warnings
and optimisation levels are the builder's choice, and ours are in .bazelrc.
"""

_COPTS = [
    "-std=c++20",
    # Constants must not depend on whether the host fuses a multiplication and an addition.
    "-ffp-contract=off",
    "-fvisibility=hidden",
    "-fvisibility-inlines-hidden",
]

# One position-independent object serves every kind of link, so each file is compiled once.
_FEATURES = ["prefer_pic_for_opt_binaries"]

def _target(rule, name, copts, features = [], **kwargs):
    rule(
        name = name,
        copts = _COPTS + copts,
        features = _FEATURES + features,
        linkstatic = True,
        **kwargs
    )

def sheen_library(name, copts = [], exceptions = False, **kwargs):
    """A cc_library. Only code outside the library proper may ask for `exceptions`."""
    _target(native.cc_library, name, ([] if exceptions else ["-fno-exceptions"]) + copts, **kwargs)

def sheen_binary(name, copts = [], **kwargs):
    """A cc_binary."""
    _target(native.cc_binary, name, copts, **kwargs)

def sheen_test(name, copts = [], deps = [], size = "medium", **kwargs):
    """A cc_test with GoogleTest, GoogleMock and their main function."""
    deps = deps + ["@googletest//:gtest_main"]
    _target(native.cc_test, name, copts, deps = deps, size = size, **kwargs)
