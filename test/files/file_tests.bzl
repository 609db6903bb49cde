"""Declares the file tests."""

def file_tests(name, tool):
    """Declares one test for each folder of .wgsl and .wesl files, and a suite of them all.

    Args:
      name: The suite's name.
      tool: The label of the `sheen` binary.
    """
    parts = depset([path.split("/")[0] for path in native.glob(["*/**/*.wgsl", "*/**/*.wesl"])]).to_list()
    for part in parts:
        shaders = native.glob([part + "/**/*.wgsl", part + "/**/*.wesl"])
        native.sh_test(
            name = part + "_test",
            srcs = ["run.sh"],
            args = ["$(rootpath {})".format(label) for label in [tool] + shaders],
            data = [tool] + native.glob([part + "/**"]),
        )
    native.test_suite(name = name, tests = [part + "_test" for part in parts])
