#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// How a command describes itself. commands.h lists them all.
namespace sheen::cli {

enum class ExitStatus : uint8_t { kSuccess, kWrongShader, kFailure };

enum class Arity : uint8_t {
  kFlag,
  kFlagOrValue,  // Its value is "true", unless it is written `--flag=value`.
  kOptional,
  kRequired,
  kZeroOrMore,
  kOneOrMore,
};

struct Option {
  std::string_view names;  // Such as "-e,--expression", or "FILE" for a positional argument.
  std::string_view value_name = {};
  std::string_view help;
  Arity arity = Arity::kOptional;
  std::span<const std::string_view> choices = {};  // If any, the only values allowed.
};

// The values that a command line gave to options, which are told apart by their addresses.
class Arguments {
 public:
  void Set(const Option& option, std::vector<std::string> values) {
    given_.emplace_back(&option, std::move(values));
  }

  std::span<const std::string> All(const Option& option) const {
    for (const auto& [given, values] : given_) {
      if (given == &option) return values;
    }
    return {};
  }
  bool Has(const Option& option) const { return !All(option).empty(); }
  // The last value given.
  std::optional<std::string> Get(const Option& option) const {
    return Has(option) ? std::optional(All(option).back()) : std::nullopt;
  }

 private:
  std::vector<std::pair<const Option*, std::vector<std::string>>> given_;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view examples;
  std::span<const Option* const> options;
  std::span<const Option* const> shader_options = {};  // Listed apart by --help.
  ExitStatus (*run)(const Arguments& arguments);       // May throw Failure.
};

}  // namespace sheen::cli
