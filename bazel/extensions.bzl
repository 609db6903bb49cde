"""The libraries of deps.bzl, for Bzlmod."""

load(":deps.bzl", "sheen_deps")

libraries = module_extension(
    implementation = lambda _: sheen_deps(),
    doc = "Finds the libraries that Sheen needs with pkg-config.",
)
