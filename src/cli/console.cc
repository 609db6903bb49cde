#include "src/cli/console.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "src/cli/failure.h"
#include "src/cli/files.h"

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

std::string RenderDiagnostics(const Reply& reply, Color color) {
  std::string text;
  for (const Diagnostic& diagnostic : reply.diagnostics()) text += Render(diagnostic, color);
  return text;
}

std::string RenderFailure(std::string_view message) {
  return "sheen: error: " + EscapeForTerminal(message) + "\n";
}

ExitStatus PrintOutcome(const Reply& reply, std::string_view result, const Arguments& arguments) {
  if (arguments.Get(kFormatOption) == "json") {
    Print(reply.ToJson().text() + "\n");
  } else {
    PrintToStderr(RenderDiagnostics(reply, ChooseColor(arguments)));
    if (reply.ok()) Print(result);
  }
  return reply.ok() ? ExitStatus::kSuccess : ExitStatus::kWrongShader;
}

}  // namespace sheen::cli
