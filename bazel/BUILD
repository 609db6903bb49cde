config_setting(
    name = "separate_files",
    define_values = {"sheen_unity": "false"},
    visibility = ["//visibility:public"],
)
