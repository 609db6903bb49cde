#include "src/cli/toml_json.h"

// The same settings as the library's, which may be linked into the same program.
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define TOML_ASSERT(condition) static_cast<void>(0)

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "src/cli/failure.h"
#include "src/cli/files.h"

namespace sheen::cli {
namespace {

// Each dot can nest a table, and both libraries recurse through tables.
constexpr ptrdiff_t kTomlDots = 4096;

[[noreturn]] void FailAt(const std::string& path, const toml::source_region& region,
                         std::string_view problem) {
  throw Failure(path + ":" + std::to_string(region.begin.line) + ":" +
                std::to_string(region.begin.column) + ": " + std::string(problem));
}

batch::Json TomlToJson(const toml::node& node, const std::string& path) {
  if (const toml::table* table = node.as_table()) {
    batch::Json object = batch::Json::object();
    object.get_ref<batch::Json::object_t&>().reserve(table->size());
    for (const auto& [key, value] : *table)
      batch::Append(object, key.str(), TomlToJson(value, path));
    return object;
  }
  if (const toml::array* array = node.as_array()) {
    batch::Json list = batch::Json::array();
    for (const toml::node& item : *array) list.push_back(TomlToJson(item, path));
    return list;
  }
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* boolean = node.as_boolean()) return boolean->get();
  if (const auto* integer = node.as_integer()) return integer->get();
  const auto* real = node.as_floating_point();
  if (real != nullptr && std::isfinite(real->get())) return real->get();
  FailAt(path, node.source(), "a value must be a string, a finite number or a boolean");
}

}  // namespace

batch::Json ReadTomlAsJson(const std::string& path) {
  const std::string text = ReadFile(path);
  if (std::ranges::count(text, '.') > kTomlDots) {
    throw Failure("'" + path + "' has more dots than the limit of " + std::to_string(kTomlDots));
  }
  const toml::parse_result parsed = toml::parse(text);
  if (!parsed) FailAt(path, parsed.error().source(), parsed.error().description());
  return TomlToJson(parsed.table(), path);
}

}  // namespace sheen::cli
