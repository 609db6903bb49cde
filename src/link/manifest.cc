#include "src/link/manifest.h"

#include <algorithm>
#include <string_view>

#include "src/base/limits.h"
#include "src/base/lines.h"
#include "src/base/toml.h"
#include "src/base/warnings.h"
#include "src/link/paths.h"

namespace sheen::link {
namespace {

class ManifestReader {
 public:
  ManifestReader(const File& file, Manifest& manifest) : file_(file), manifest_(manifest) {}

  std::vector<diag::Diagnostic> Run() {
    // Each dot can nest a table, and the TOML library recurses through tables without a limit.
    if (std::ranges::count(file_.text(), '.') > limits::kManifestDots) {
      Refuse(Span(), Format("wesl.toml has more dots than the limit of $0", limits::kManifestDots));
    } else if (const toml::parse_result parsed = toml::parse(file_.text())) {
      // The specification has the settings at the top. Other tools put them under [package].
      if (const toml::table* package = parsed["package"].as_table()) ReadSettings(*package);
      ReadSettings(parsed.table());
    } else {
      Refuse(SpanOf(parsed.error().source()), parsed.error().description());
    }
    return errors_.TakeSorted({});
  }

 private:
  void ReadSettings(const toml::table& table) {
    manifest_.root = PathAt(table, "root").value_or(manifest_.root);
    if (const std::optional<std::string> manager = TextAt(table, "package-manager")) {
      manifest_.uses_cargo = manager == "cargo";
      if (!manifest_.uses_cargo && manager != "npm") {
        Refuse(*table.get("package-manager"), "'package-manager' must be \"npm\" or \"cargo\"");
      }
    }
    const toml::node* dependencies = table.get("dependencies");
    if (dependencies == nullptr) return;
    if (const toml::table* listed = dependencies->as_table()) {
      for (const auto& [name, value] : *listed) ReadDependency(name, value);
    } else if (dependencies->value<std::string>() == "auto") {
      manifest_.is_automatic = true;
    } else {
      Refuse(*dependencies, "'dependencies' must be a table, or \"auto\"");
    }
  }

  void ReadDependency(const toml::key& name, const toml::node& value) {
    const toml::table* table = value.as_table();
    const bool has_one_source = table != nullptr && table->size() == 1 &&
                                (table->contains("path") || table->contains("package"));
    if (table == nullptr || (!table->empty() && !has_one_source)) {
      return Refuse(value, "a dependency must be {}, { path = \"...\" } or { package = \"...\" }");
    }
    manifest_.dependencies[std::string(name.str())] = {
        SpanOf(name.source()), PathAt(*table, "path"),
        TextAt(*table, "package").value_or(std::string(name.str()))};
  }

  std::optional<std::string> TextAt(const toml::table& table, std::string_view key) {
    const toml::node* node = table.get(key);
    if (node == nullptr) return std::nullopt;
    if (!node->is_string()) Refuse(*node, Format("'$0' must be a string", key));
    return node->value<std::string>();
  }

  std::optional<std::string> PathAt(const toml::table& table, std::string_view key) {
    std::optional<std::string> path = TextAt(table, key);
    if (path && IsAbsolute(*path)) {
      Refuse(*table.get(key), Format("'$0' must be relative to the folder of wesl.toml", key));
    }
    return path;
  }

  Span SpanOf(const toml::source_region& region) const {
    const auto offset = [&](toml::source_position at) {
      return file_.source().lines().OffsetOf(at.line - 1, at.column - 1);
    };
    const uint32_t end_of_file = file_.source().span().end;
    const uint32_t begin = offset(region.begin).value_or(end_of_file);
    return {begin, std::max(begin, offset(region.end).value_or(end_of_file))};
  }

  void Refuse(const toml::node& node, std::string_view message) {
    Refuse(SpanOf(node.source()), message);
  }
  void Refuse(Span span, std::string_view message) {
    errors_.Error("bad-manifest"_code, span, "$0", message);
  }

  const File& file_;
  Manifest& manifest_;
  diag::List errors_;
};

}  // namespace

Manifest::Manifest(const File& file) { errors = ManifestReader(file, *this).Run(); }

}  // namespace sheen::link
