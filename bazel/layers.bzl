"""The order of the library's folders, which keeps dependencies running one way."""

# Each may depend on those before it. The C API and the tool see only the last.
_LAYERS = [
    "src/base",
    "src/ast",
    "src/parser",
    "src/sem",
    "src/numerics",
    "src/resolver/const_eval",
    "src/intrinsics",
    "src/resolver",
    "src/validator",
    "src/frontend",
    "src/link",
    "src/simplify",
    "src/simplify/prover",
    "src/analysis",
    "src/writer",
    "src/ir",
    "src/exec",
    "src/fold",
    "src/spirv",
    "src/reflect",
    "src/api",
]

def later_layers():
    """The visibility of the calling package's library: the layers after it, and the tests."""
    later = _LAYERS[_LAYERS.index(native.package_name()) + 1:]
    return ["//{}:__pkg__".format(layer) for layer in later] + ["//test:__subpackages__"]
