#include "src/cli/console.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "src/cli/descriptor.h"
#include "src/cli/failure.h"

namespace sheen::cli {
namespace {

std::string_view EnvironmentVariable(const char* name) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing changes the environment.
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

void Print(std::string_view text) {
  if (WriteAll(STDOUT_FILENO, text)) return;
  throw Failure("cannot write to standard output: " + std::generic_category().message(errno));
}

void PrintToStderr(std::string_view text) { WriteAll(STDERR_FILENO, text); }

bool StderrIsTerminal() {
  return isatty(STDERR_FILENO) == 1 && EnvironmentVariable("TERM") != "dumb";
}

Color ChooseColor(const Arguments& arguments) {
  const std::string choice = arguments.Get(kColorOption).value_or("auto");
  const bool wanted = choice == "auto"
                          ? EnvironmentVariable("NO_COLOR").empty() && StderrIsTerminal()
                          : choice == "always";
  return wanted ? Color::kAnsi : Color::kNone;
}

std::string RenderDiagnostics(std::span<const Diagnostic> diagnostics, Color color) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += Render(diagnostic, color);
  return text;
}

std::string RenderFailure(std::string_view message) {
  return "sheen: error: " + EscapeForTerminal(message) + "\n";
}

}  // namespace sheen::cli
