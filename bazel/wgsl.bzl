"""Rules that check and fold WGSL shaders, with one action for each shader variant."""

_VARIANT_ATTRIBUTES = {
    "defines": attr.string_dict(doc = "New initialisers for module-scope constants, by name."),
    "disable_features": attr.string_list(doc = "Extensions to turn off."),
    "entry": attr.string(doc = "The entry point to create a pipeline with."),
    "overrides": attr.string_dict(doc = "Values for overrides, by name or @id."),
    "_tool": attr.label(default = "//:tool", executable = True, cfg = "exec"),
}

def _variant_arguments(ctx, command):
    arguments = ctx.actions.args().add(command)
    if ctx.attr.entry:
        arguments.add(ctx.attr.entry, format = "--entry=%s")
    for option, values in [("define", ctx.attr.defines), ("override", ctx.attr.overrides)]:
        arguments.add_all(["--{}={}={}".format(option, *item) for item in values.items()])
    return arguments.add_all(ctx.attr.disable_features, format_each = "--disable-feature=%s")

def _check(ctx, shader):
    stamp = ctx.actions.declare_file("{}.checked/{}".format(ctx.label.name, shader.path))
    ctx.actions.run_shell(
        inputs = [shader],
        outputs = [stamp],
        tools = [ctx.executable._tool],
        command = '"${@:2}" && : >"$1"',
        arguments = [
            stamp.path,
            ctx.executable._tool.path,
            _variant_arguments(ctx, "check").add("--").add(shader),
        ],
        mnemonic = "WgslCheck",
        progress_message = "Checking %{input}",
    )
    return stamp

def _wgsl_check_impl(ctx):
    return [DefaultInfo(files = depset([_check(ctx, shader) for shader in ctx.files.srcs]))]

wgsl_check = rule(
    implementation = _wgsl_check_impl,
    doc = "Runs `sheen check` on each shader. The target builds only if they are all valid.",
    attrs = _VARIANT_ATTRIBUTES | {
        "srcs": attr.label_list(doc = "The shaders.", allow_files = [".wgsl"], mandatory = True),
    },
)

def _wgsl_fold_impl(ctx):
    out = ctx.outputs.out or ctx.actions.declare_file(ctx.label.name + ".wgsl")
    arguments = _variant_arguments(ctx, "fold")
    if ctx.attr.minify:
        arguments.add("--minify")
    if ctx.attr.finite_math == ["*"]:
        arguments.add("--finite-math")
    else:
        arguments.add_joined(ctx.attr.finite_math, join_with = ",", format_joined = "--finite-math=%s")
    ctx.actions.run(
        inputs = [ctx.file.src],
        outputs = [out],
        executable = ctx.executable._tool,
        arguments = [arguments.add("-o", out).add("--").add(ctx.file.src)],
        mnemonic = "WgslFold",
        progress_message = "Folding %{input} into %{output}",
    )
    return [DefaultInfo(files = depset([out]), runfiles = ctx.runfiles([out]))]

wgsl_fold = rule(
    implementation = _wgsl_fold_impl,
    doc = "Writes one variant of a shader with `sheen fold`.",
    attrs = _VARIANT_ATTRIBUTES | {
        "finite_math": attr.string_list(doc = "Functions with no NaN or infinity, or `*` for all."),
        "minify": attr.bool(doc = "Whether to drop blankspace and shorten private names."),
        "out": attr.output(doc = "The file to write. The default is NAME.wgsl."),
        "src": attr.label(doc = "The shader.", allow_single_file = [".wgsl"], mandatory = True),
    },
)
