"""Makes a Bazel repository of a library that is installed on the system."""

_TARGET = """cc_library(
    name = "{name}",
    hdrs = glob([directory + "/**" for directory in {includes}], allow_empty = True),
    includes = {includes},
    linkopts = {linkopts},
    visibility = ["//visibility:public"],
)
"""

def _pkg_config(ctx, option, modules):
    result = ctx.execute(["pkg-config", option] + modules)
    if result.return_code != 0:
        fail("pkg-config cannot find {}: install it (on Debian, {})".format(
            modules[0],
            ctx.attr.debian_package,
        ))
    return [word for word in result.stdout.strip().split(" ") if word]

def _includes(ctx, modules):
    """Links in the header directories that the compiler does not search by itself."""
    links = []
    for flag in _pkg_config(ctx, "--cflags-only-I", modules):
        link = "include/" + flag.removeprefix("-I").replace("/", "_")
        if not ctx.path(link).exists:
            ctx.symlink(flag.removeprefix("-I"), link)
        links.append(link)
    return links

def _prefer_archives(ctx, modules, linkopts):
    """Names static archives where they exist, since each shared library slows start-up."""
    directories = _pkg_config(ctx, "--variable=libdir", modules[:1])
    flags = []
    for flag in linkopts:
        archives = ["{}/lib{}.a".format(path, flag.removeprefix("-l")) for path in directories]
        found = [archive for archive in archives if ctx.path(archive).exists]
        flags.append(found[0] if found else flag)
    return flags

def _system_library_impl(ctx):
    targets = ['load("@rules_cc//cc:defs.bzl", "cc_library")\n']
    for name, modules in ctx.attr.targets.items():
        includes = _includes(ctx, modules)
        shared = [] if ctx.attr.headers_only else _pkg_config(ctx, "--libs", modules)
        static = _prefer_archives(ctx, modules, shared)
        targets.append(_TARGET.format(name = name, includes = includes, linkopts = static))
    ctx.file("BUILD", "\n".join(targets))

system_library = repository_rule(
    implementation = _system_library_impl,
    attrs = {
        "debian_package": attr.string(doc = "What to tell a user to install.", mandatory = True),
        "headers_only": attr.bool(doc = "Whether to link nothing, whatever pkg-config says."),
        "targets": attr.string_list_dict(doc = "Each target's pkg-config modules.", mandatory = True),
    },
    configure = True,
    environ = ["PKG_CONFIG_PATH"],
)
