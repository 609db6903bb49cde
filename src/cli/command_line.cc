#include "src/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <memory>
#include <utility>
#include <vector>

#include "src/batch/text.h"
#include "src/cli/failure.h"

namespace sheen::cli {
namespace {

constexpr const char* kAbout = "Sheen checks, links, specialises and compiles WGSL shaders.";
constexpr const char* kEpilogue =
    "Run 'sheen COMMAND --help' for its options and examples.\n"
    "Exit status: 0 success, 1 the shader or expression is wrong, 2 bad usage or a file error.";

// Shows an option's value by its name alone.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() {
    column_width(30);
    label("SUBCOMMAND", "COMMAND");
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string value_name = option->get_type_name();
    return value_name.empty() ? "" : " " + value_name;
  }
};

CLI::Option* Declare(CLI::App& app, const Option& option) {
  const std::string names(option.names);
  const std::string help(option.help);
  if (option.arity == Arity::kFlag) return app.add_flag(names, help)->disable_flag_override();
  if (option.arity == Arity::kFlagOrValue) return app.add_flag(names, help);

  CLI::Option* declared =
      app.add_option(names, CLI::callback_t(), help)
          ->type_name(std::string(option.value_name))
          ->required(option.arity == Arity::kRequired || option.arity == Arity::kOneOrMore);
  if (!option.choices.empty()) {
    const std::vector<std::string> choices(option.choices.begin(), option.choices.end());
    declared->check(CLI::IsMember(choices).description(""))->type_name(batch::Join(choices, "|"));
  }
  if (option.arity != Arity::kZeroOrMore && option.arity != Arity::kOneOrMore) return declared;
  // With CLI11's "extra arguments", the path `[a,b]` would be read as a list.
  constexpr int kAnyNumber = CLI::detail::expected_max_vector_size;
  if (declared->get_positional()) declared->expected(kAnyNumber, kAnyNumber);
  return declared->take_all();
}

// An unset shell variable must not turn `--flag=$X` into the bare flag, or give `--option=$X` the
// next word.
void RefuseEmptyValues(std::span<const char* const> words) {
  for (const std::string_view word : words) {
    if (word == "--") return;
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      throw Failure(batch::Quote(word) + " has no value after its '='");
    }
  }
}

// `argv[0]` is the command's name.
Invocation ParseCommand(const Command& command, int argc, const char* const* argv) {
  CLI::App app(std::string(command.summary), "sheen " + std::string(command.name));
  app.formatter(std::make_shared<HelpFormatter>());
  app.footer("Examples:\n" + std::string(command.examples));
  std::vector<std::pair<const Option*, const CLI::Option*>> declared;
  for (const Option* option : command.options) declared.emplace_back(option, Declare(app, *option));
  for (const Option* option : command.shader_options) {
    declared.emplace_back(option, Declare(app, *option)->group("Options for the shader"));
  }
  try {
    RefuseEmptyValues({argv, argv + argc});
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    return {.text = app.help()};
  } catch (const std::runtime_error& error) {
    throw Failure(std::string(error.what()) + "; see '" + app.get_name() + " --help'");
  }
  Invocation invocation{.command = &command};
  for (const auto& [option, parsed] : declared)
    invocation.arguments.Set(*option, parsed->results());
  return invocation;
}

std::string Overview(std::span<const Command* const> commands) {
  CLI::App app(kAbout, "sheen");
  app.formatter(std::make_shared<HelpFormatter>());
  app.set_version_flag("--version", "", "Print the version and exit");
  app.footer(kEpilogue)->require_subcommand(1);
  for (const Command* command : commands) {
    app.add_subcommand(std::string(command->name), std::string(command->summary))
        ->group("Commands");
  }
  return app.help();
}

}  // namespace

// Only the chosen command's options are declared, which keeps start-up short.
Invocation ParseCommandLine(std::span<const Command* const> commands, std::string_view version,
                            int argc, const char* const* argv) {
  const std::string first = argc > 1 ? argv[1] : "";
  if (first == "help" && argc > 2 && argv[2] != first) {
    const char* const words[] = {argv[0], argv[2], "--help"};
    return ParseCommandLine(commands, version, std::size(words), words);
  }
  if (first == "--help" || first == "-h" || first == "help") return {.text = Overview(commands)};
  if (first == "--version") return {.text = "sheen " + std::string(version) + "\n"};

  std::vector<std::string_view> names;
  for (const Command* command : commands) {
    if (command->name == first) return ParseCommand(*command, argc - 1, argv + 1);
    names.push_back(command->name);
  }
  const std::string problem = argc > 1 ? "'" + first + "' is not a command" : "no command given";
  throw Failure(problem + "; use one of " + batch::Join(names, ", ") + ", or --help");
}

}  // namespace sheen::cli
