#pragma once

#include <string>

#include "src/batch/options.h"
#include "src/cli/command.h"
#include "src/cli/console.h"

// What every command that takes a shader accepts with it.
namespace sheen::cli {

inline constexpr Option kFileOption{"FILE", "", "The shader, or - for standard input",
                                    Arity::kRequired};

inline constexpr Option kConditionOption{"-D,--condition", "NAME[=VALUE]",
                                         "Set a WESL condition, or a macro", Arity::kZeroOrMore};
inline constexpr Option kPackageOption{"--package", "NAME=DIR",
                                       "Name a WESL package and its folder", Arity::kZeroOrMore};
inline constexpr Option kPreprocessOption{"--preprocess", "", "Run the C-style preprocessor",
                                          Arity::kFlag};
inline constexpr Option kIncludeOption{"-I,--include-dir", "DIR",
                                       "Look here for #include and #import", Arity::kZeroOrMore};
inline constexpr Option kDefineOption{
    "--define", "NAME=EXPR", "Replace a const's value, or an alias's type", Arity::kZeroOrMore};
inline constexpr Option kOverrideOption{
    "--override", "NAME=VALUE", "Give an override, by name or @id, a value", Arity::kZeroOrMore};
inline constexpr Option kEachOption{"--each", "NAME[=V1,V2,...]",
                                    "Try each value of a condition, a const or an override",
                                    Arity::kZeroOrMore};
inline constexpr Option kEntryOption{
    "--entry", "NAME", "Create a pipeline with this entry point; twice for two stages",
    Arity::kZeroOrMore};
inline constexpr Option kLimitOption{"--limit", "NAME=VALUE", "Give one of the device's limits",
                                     Arity::kZeroOrMore};
inline constexpr Option kLimitsOption{"--limits", "FILE", "Read the device's limits, as JSON"};
inline constexpr std::string_view kTargetChoices[] = {"latest", "baseline"};
inline constexpr Option kTargetOption{
    .names = "--target",
    .help = "With baseline, use no language extension that a browser may lack",
    .choices = kTargetChoices};
inline constexpr Option kDisableFeatureOption{"--disable-feature", "NAME", "Turn off an extension",
                                              Arity::kZeroOrMore};
inline constexpr Option kAllowOption{"--allow", "CODE", "Turn off this warning, or all",
                                     Arity::kZeroOrMore};
inline constexpr Option kWarnOption{"--warn", "CODE", "Keep this warning, or all, a warning",
                                    Arity::kZeroOrMore};
inline constexpr Option kDenyOption{"--deny", "CODE", "Make this warning, or all, an error",
                                    Arity::kZeroOrMore};
inline constexpr Option kConfigOption{"--config", "FILE",
                                      "Use this in place of the nearest sheen.toml"};
inline constexpr Option kNoConfigOption{"--no-config", "", "Read no sheen.toml", Arity::kFlag};
inline constexpr Option kJobsOption{"-j,--jobs", "N",
                                    "Work on N files or variants at a time (default: one a core)"};

inline constexpr const Option* kShaderOptions[] = {
    &kConditionOption, &kPackageOption,        &kPreprocessOption, &kIncludeOption, &kDefineOption,
    &kOverrideOption,  &kEachOption,           &kEntryOption,      &kLimitOption,   &kLimitsOption,
    &kTargetOption,    &kDisableFeatureOption, &kAllowOption,      &kWarnOption,    &kDenyOption,
    &kConfigOption,    &kNoConfigOption,       &kJobsOption,       &kColorOption,
};

// All of these throw Failure.

batch::ShaderOptions ReadShaderOptions(const Arguments& arguments);
void ReadLimitsFile(const std::string& path, batch::ShaderOptions& options);
// A number as a host would write it, or else a scalar as WGSL does: `true`, `4u`, `0xff`.
double ParseOverrideValue(const std::string& name, const std::string& text);

}  // namespace sheen::cli
