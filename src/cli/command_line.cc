#include "src/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <utility>
#include <vector>

#include "src/cli/failure.h"
#include "src/cli/text.h"

namespace sheen::cli {
namespace {

constexpr const char* kAbout = "Sheen checks, evaluates and specialises WGSL shaders.";
constexpr const char* kEpilogue =
    "Run 'sheen COMMAND --help' for its options and examples.\n"
    "Exit status: 0 success, 1 the shader or expression is wrong, 2 bad usage or a file error.";

// Shows an option's value by its name alone.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() {
    column_width(28);
    label("SUBCOMMAND", "COMMAND");
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string value_name = option->get_type_name();
    return value_name.empty() ? "" : " " + value_name;
  }
};

bool IsRequired(const Option& option) {
  return option.arity == Arity::kRequired || option.arity == Arity::kOneOrMore;
}

CLI::Option* Declare(CLI::App& app, const Option& option) {
  const std::string names(option.names);
  const std::string help(option.help);
  if (option.arity <= Arity::kFlagOrValue) return app.add_flag(names, help);
  return app.add_option(names, CLI::callback_t(), help)
      ->type_name(option.choices.empty() ? std::string(option.value_name)
                                         : Join(option.choices, "|"))
      ->take_all();
}

bool LooksLikeOption(std::string_view word) {
  if (word.starts_with("--")) return true;
  return word.size() > 1 && word[0] == '-' && word.find_first_of(" <>=") == std::string_view::npos;
}

// The words that CLI11 leaves go to the positional argument, if there is one. CLI11 itself would
// read the path `[a,b]` as a list, and the claim `-x < 0` as an option.
void TakeLeftovers(const CLI::App& app, CLI::Option* positional) {
  bool after_dashes = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !std::exchange(after_dashes, true)) continue;
    if (!after_dashes && LooksLikeOption(word)) throw Failure("there is no option '" + word + "'");
    if (positional == nullptr) throw Failure("the argument '" + word + "' was not expected");
    positional->add_result(word);
  }
}

// CLI11 would take `--flag=` for the bare flag, and give `--option=` the next word.
void RefuseEmptyValues(std::span<const char* const> words) {
  for (const std::string_view word : words) {
    if (word == "--") return;
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      throw Failure("'" + std::string(word) + "' has no value after its '='");
    }
  }
}

void CheckValues(const Option& option, const CLI::Option& parsed) {
  const std::string name = parsed.get_name();
  const bool is_single = option.arity == Arity::kOptional || option.arity == Arity::kRequired;
  if (is_single && parsed.count() > 1) throw Failure(name + " can be given only once");
  if (IsRequired(option) && parsed.empty()) throw Failure(name + " is required");
  for (const std::string& value : parsed.results()) {
    if (option.arity == Arity::kFlag && value != "true") throw Failure(name + " takes no value");
    if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) continue;
    throw Failure(name + " must be one of " + Join(option.choices, ", ") + ", not '" + value + "'");
  }
}

Arguments ReadArguments(const Command& command, const CLI::App& app,
                        const std::vector<CLI::Option*>& declared) {
  const auto positional = std::ranges::find_if(declared, &CLI::Option::get_positional);
  TakeLeftovers(app, positional != declared.end() ? *positional : nullptr);
  Arguments arguments;
  for (size_t i = 0; i < declared.size(); ++i) {
    CheckValues(*command.options[i], *declared[i]);
    arguments.Set(*command.options[i], declared[i]->results());
  }
  return arguments;
}

// `argv[0]` is the command's name.
Invocation ParseCommand(const Command& command, int argc, const char* const* argv) {
  CLI::App app(std::string(command.summary), "sheen " + std::string(command.name));
  app.allow_extras();
  std::vector<CLI::Option*> declared;
  for (const Option* option : command.options) declared.push_back(Declare(app, *option));
  try {
    RefuseEmptyValues({argv, argv + argc});
    app.parse(argc, argv);
    return {&command, ReadArguments(command, app, declared)};
  } catch (const CLI::CallForHelp&) {
    for (size_t i = 0; i < declared.size(); ++i) {
      declared[i]->required(IsRequired(*command.options[i]));
    }
    app.formatter(std::make_shared<HelpFormatter>());
    return {.text = app.footer("Examples:\n" + std::string(command.examples))->help()};
  } catch (const std::runtime_error& error) {
    throw Failure(std::string(error.what()) + "; see '" + app.get_name() + " --help'");
  }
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
  throw Failure(problem + "; use one of " + Join(names, ", ") + ", or --help");
}

}  // namespace sheen::cli
