"""The libraries that Sheen needs. A workspace may define any of them first, to use its own."""

load("@bazel_tools//tools/build_defs/repo:utils.bzl", "maybe")
load(":system_library.bzl", "system_library")

_ABSEIL_MODULES = [
    "absl_flat_hash_map",
    "absl_flat_hash_set",
    "absl_hash",
    "absl_str_format",
    "absl_strings",
]

def _library(name, debian_package, targets):
    maybe(system_library, name = name, debian_package = debian_package, targets = targets)

# buildifier: disable=unnamed-macro
def sheen_deps():
    """Declares what the library and the command-line tool need."""
    _library("abseil", "libabsl-dev", {"abseil": _ABSEIL_MODULES})
    _library("cli11", "libcli11-dev", {"cli11": ["CLI11"]})
    _library("json", "nlohmann-json3-dev", {"json": ["nlohmann_json"]})
    maybe(
        system_library,
        name = "toml",
        debian_package = "libtomlplusplus-dev",
        headers_only = True,
        targets = {"toml": ["tomlplusplus"]},
    )
    _library("spirv_headers", "spirv-headers", {"spirv_headers": ["SPIRV-Headers"]})
    _library("png", "libpng-dev", {"png": ["libpng", "zlib"]})

# buildifier: disable=unnamed-macro
def sheen_test_deps():
    """Declares what only Sheen's own tests need."""
    _library("googletest", "libgmock-dev", {"gtest_main": ["gmock_main"]})
    _library("mpfr", "libmpfr-dev", {"mpfr": ["mpfr"]})
