config_setting(
    name = "unity",
    define_values = {"sheen_unity": "true"},
    visibility = ["//visibility:public"],
)
