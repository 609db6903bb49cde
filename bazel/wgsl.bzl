"""Rules that check, link, fold and compile shaders, with one action for each variant, and test them."""

WgslInfo = provider(
    doc = "What a shader may import or include.",
    fields = {
        "files": "A depset of files.",
        "options": "A depset of the options by which `sheen` finds them.",
    },
)

_SHADER_TYPES = [".wgsl", ".wesl"]
_DEPS = attr.label_list(doc = "The libraries that it imports or includes.", providers = [WgslInfo])

def _folders(ctx, relative):
    """A folder of this package, in the source tree and wherever some of `srcs` are generated."""
    roots = depset([""] + [file.root.path for file in ctx.files.srcs]).to_list()
    parts = [ctx.label.workspace_root, ctx.label.package, relative]
    return ["/".join([part for part in [root] + parts if part]) or "." for root in roots]

def _wgsl_library_impl(ctx):
    options = [
        "--include-dir=" + folder
        for include in ctx.attr.includes
        for folder in _folders(ctx, include)
    ]
    if ctx.attr.package_name:
        folder = _folders(ctx, ctx.attr.package_root)[-1]
        options.append("--package={}={}".format(ctx.attr.package_name, folder))
    libraries = [dep[WgslInfo] for dep in ctx.attr.deps]
    return [
        DefaultInfo(files = depset(ctx.files.srcs)),
        WgslInfo(
            files = depset(ctx.files.srcs, transitive = [each.files for each in libraries]),
            options = depset(options, transitive = [each.options for each in libraries], order = "preorder"),
        ),
    ]

wgsl_library = rule(
    implementation = _wgsl_library_impl,
    doc = "Files that shaders import or include.",
    attrs = {
        "deps": _DEPS,
        "includes": attr.string_list(doc = "Folders of this package, for `#include` and `#import`."),
        "package_name": attr.string(doc = "The name by which WESL imports it, if any."),
        "package_root": attr.string(doc = "The WESL package's folder, within this Bazel package."),
        "srcs": attr.label_list(doc = "Shaders, and any wesl.toml.", allow_files = True),
    },
)

_SHADER_ATTRIBUTES = {
    "conditions": attr.string_dict(doc = "WESL conditions or macros. A value may be empty."),
    "defines": attr.string_dict(doc = "New values for constants, or types for aliases, by name."),
    "deps": _DEPS,
    "disable_features": attr.string_list(doc = "Extensions to turn off."),
    "entry": attr.string(doc = "The entry point to create a pipeline with."),
    "limits": attr.label(doc = "The device's limits, as JSON.", allow_single_file = True),
    "other_entry": attr.string(doc = "The other stage of a render pipeline."),
    "overrides": attr.string_dict(doc = "Values for overrides, by name or @id."),
    "preprocess": attr.bool(doc = "Whether to run the C-style preprocessor."),
    "target": attr.string(doc = "The browsers to allow for.", default = "latest", values = ["latest", "baseline"]),
    "variants": attr.string_list_dict(doc = "The values of conditions, constants or overrides."),
    "warnings": attr.string_dict(doc = "`allow`, `warn` or `deny`, by a warning's code or `all`."),
    "_tool": attr.label(default = "//:tool", executable = True, cfg = "exec"),
}

_WRITER_ATTRIBUTES = _SHADER_ATTRIBUTES | {
    "out": attr.output(doc = "The file to write, if there is only one."),
    "src": attr.label(doc = "The root file.", allow_single_file = _SHADER_TYPES, mandatory = True),
}

_SOURCE_MAP = {"source_map": attr.bool(doc = "Whether to write OUT.map beside each file.")}

def _variants(ctx):
    """Each combination, as a suffix for its files and the options that choose it."""
    variants = [struct(suffix = "", options = [])]
    for name, values in ctx.attr.variants.items():
        if not values:
            fail("variants gives no value for " + name)
        variants = [
            struct(
                suffix = variant.suffix + "-" + _file_name_part(value or "unset"),
                options = variant.options + _variant_options(name, value),
            )
            for variant in variants
            for value in values
        ]
    return variants

def _variant_options(name, value):
    """A value that is empty leaves the name out, which is how a macro is off."""
    return ["--each={}={}".format(name, value)] if value else []

def _file_name_part(text):
    return "".join([c if c.isalnum() or c in ".-" else "_" for c in text.elems()])

def _entries(ctx):
    return [entry for entry in [ctx.attr.entry, ctx.attr.other_entry] if entry]

def _shader_options(ctx):
    options = ["--no-config", "--target=" + ctx.attr.target]
    options += ["--entry=" + entry for entry in _entries(ctx)]
    options += ["-D" + name + (value and "=" + value) for name, value in ctx.attr.conditions.items()]
    options += ["--define={}={}".format(*item) for item in ctx.attr.defines.items()]
    options += ["--override={}={}".format(*item) for item in ctx.attr.overrides.items()]
    options += ["--disable-feature=" + name for name in ctx.attr.disable_features]
    options += ["--limits=" + file.path for file in ctx.files.limits]
    options += ["--preprocess"] if ctx.attr.preprocess else []
    for code, action in ctx.attr.warnings.items():
        if action not in ["allow", "warn", "deny"]:
            fail("a warning's action must be allow, warn or deny, not " + action)
        options.append("--{}={}".format(action, code))
    return options

def _run(ctx, command, shader, outputs, options):
    libraries = [dep[WgslInfo] for dep in ctx.attr.deps]
    arguments = ctx.actions.args().add(command).add_all(_shader_options(ctx) + options)
    arguments.add_all(depset(transitive = [each.options for each in libraries], order = "preorder"))
    ctx.actions.run(
        inputs = depset([shader] + ctx.files.limits, transitive = [each.files for each in libraries]),
        outputs = outputs,
        executable = ctx.executable._tool,
        arguments = [arguments.add("--").add(shader)],
        mnemonic = "Wgsl" + command.title(),
        progress_message = "Running sheen {} on {}".format(command, shader.short_path),
    )

def _wgsl_check_impl(ctx):
    stamps = []
    for shader in ctx.files.srcs:
        for variant in _variants(ctx):
            stamp = ctx.actions.declare_file("{}.checked/{}{}".format(ctx.label.name, shader.path, variant.suffix))
            _run(ctx, "check", shader, [stamp], variant.options + ["--depfile=" + stamp.path])
            stamps.append(stamp)
    return [DefaultInfo(files = depset(stamps))]

wgsl_check = rule(
    implementation = _wgsl_check_impl,
    doc = "Runs `sheen check` on each shader. The target builds only if they are all valid.",
    attrs = _SHADER_ATTRIBUTES | {
        "srcs": attr.label_list(doc = "The root files.", allow_files = _SHADER_TYPES, mandatory = True),
    },
)

def _quoted(word):
    return "'" + word.replace("'", "'\\''") + "'"

def _wgsl_test_impl(ctx):
    libraries = [dep[WgslInfo] for dep in ctx.attr.deps]

    # A test sees sources and generated files in one tree.
    options = _shader_options(ctx) + depset(transitive = [each.options for each in libraries], order = "preorder").to_list()
    options = [option.replace("=" + ctx.bin_dir.path + "/", "=").replace("=external/", "=../") for option in options]
    options += ["--each={}={}".format(name, ",".join(values)) for name, values in ctx.attr.variants.items()]
    words = [ctx.executable._tool.short_path, "test"] + options + ["--"] + [file.short_path for file in ctx.files.srcs]
    words = [_quoted(word) for word in words]
    words.insert(2, '--junit="${XML_OUTPUT_FILE:-/dev/null}" ${TESTBRIDGE_TEST_ONLY:+"--filter=$TESTBRIDGE_TEST_ONLY"} "$@"')
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.write(script, "#!/bin/sh\nexec " + " ".join(words) + "\n", is_executable = True)
    files = depset(ctx.files.srcs + [ctx.executable._tool], transitive = [each.files for each in libraries])
    return [DefaultInfo(executable = script, runfiles = ctx.runfiles(ctx.files.limits, files))]

wgsl_test = rule(
    implementation = _wgsl_test_impl,
    doc = "Runs the `test_*` functions of each shader, with `sheen test`.",
    attrs = _SHADER_ATTRIBUTES | {
        "srcs": attr.label_list(doc = "The root files.", allow_files = _SHADER_TYPES, mandatory = True),
    },
    test = True,
)

def _write(ctx, command, extension, options, entries = []):
    """Writes a file for each variant, or with `entries` a file for each of those in each variant."""
    if ctx.outputs.out and (ctx.attr.variants or entries):
        fail("`out` names one file, but there are several")
    files = []
    for variant in _variants(ctx):
        stem = ctx.label.name + variant.suffix
        if entries:
            outputs = [ctx.actions.declare_file(stem + "." + entry + extension) for entry in entries]
            path = outputs[0].path.removesuffix(entries[0] + extension) + "{entry}" + extension
        else:
            outputs = [ctx.outputs.out or ctx.actions.declare_file(stem + extension)]
            path = outputs[0].path
        paths = ["--output=" + path]
        if getattr(ctx.attr, "source_map", False):
            outputs.append(ctx.actions.declare_file(outputs[0].basename + ".map", sibling = outputs[0]))
            paths.append("--source-map=" + outputs[-1].path)
        _run(ctx, command, ctx.file.src, outputs, options + variant.options + paths)
        files += outputs
    return [DefaultInfo(files = depset(files), runfiles = ctx.runfiles(files))]

def _wgsl_link_impl(ctx):
    return _write(ctx, "link", ".wgsl", [])

wgsl_link = rule(
    implementation = _wgsl_link_impl,
    doc = "Writes a shader of several files as one, with `sheen link`.",
    attrs = _WRITER_ATTRIBUTES | _SOURCE_MAP,
)

def _wgsl_fold_impl(ctx):
    options = ["--minify"] if ctx.attr.minify else []
    if ctx.attr.finite_math == ["*"]:
        options.append("--finite-math")
    elif ctx.attr.finite_math:
        options.append("--finite-math=" + ",".join(ctx.attr.finite_math))
    return _write(ctx, "fold", ".wgsl", options)

wgsl_fold = rule(
    implementation = _wgsl_fold_impl,
    doc = "Writes a shader specialised and simplified, with `sheen fold`.",
    attrs = _WRITER_ATTRIBUTES | _SOURCE_MAP | {
        "finite_math": attr.string_list(doc = "Functions with no NaN or infinity, or `*` for all."),
        "minify": attr.bool(doc = "Whether to drop blankspace and shorten private names."),
    },
)

def _wgsl_compile_impl(ctx):
    options = ["--format=" + ctx.attr.format]
    options += ["--debug-info"] if ctx.attr.debug_info else []
    options += ["--fold"] if ctx.attr.fold else []
    if ctx.attr.format == "c":
        return _write(ctx, "compile", ".h", options)
    return _write(ctx, "compile", ".spv", options, _entries(ctx) if ctx.attr.other_entry else [])

wgsl_compile = rule(
    implementation = _wgsl_compile_impl,
    doc = "Compiles a shader to SPIR-V, with `sheen compile`.",
    attrs = _WRITER_ATTRIBUTES | {
        "debug_info": attr.bool(doc = "Whether to add the source's names, files and lines."),
        "fold": attr.bool(doc = "Whether to fold the shader first."),
        "format": attr.string(doc = "`c` writes a header.", default = "spirv", values = ["spirv", "c"]),
    },
)
