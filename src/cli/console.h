#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sheen/diagnostic.h"
#include "src/cli/command.h"

// Standard output, for results, and standard error, for everything else. Neither is buffered.
namespace sheen::cli {

inline constexpr std::string_view kColorChoices[] = {"auto", "always", "never"};
inline constexpr Option kColorOption{
    .names = "--color",
    .help = "Colour diagnostics; auto does on a terminal, unless NO_COLOR is set",
    .choices = kColorChoices};
inline constexpr std::string_view kFormatChoices[] = {"text", "json"};
inline constexpr Option kFormatOption{.names = "--format",
                                      .help = "With json, everything goes to standard output",
                                      .choices = kFormatChoices};

inline bool WantsJson(const Arguments& arguments) { return arguments.Get(kFormatOption) == "json"; }

// Throws Failure if the text cannot be written.
void Print(std::string_view text);
void PrintToStderr(std::string_view text);

// Whether standard error is a terminal that understands escape sequences.
bool StderrIsTerminal();
Color ChooseColor(const Arguments& arguments);

std::string RenderDiagnostics(std::span<const Diagnostic> diagnostics, Color color);
std::string RenderFailure(std::string_view message);

}  // namespace sheen::cli
