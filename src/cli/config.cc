#include "src/cli/config.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <system_error>
#include <utility>

#include "src/batch/field.h"
#include "src/batch/text.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/glob.h"
#include "src/cli/shader_options.h"
#include "src/cli/toml_json.h"

namespace sheen::cli {
namespace {

namespace fs = std::filesystem;

fs::path Absolute(const fs::path& path) { return (WorkingDirectory() / path).lexically_normal(); }

// A misspelt key would otherwise check less than its author thinks.
void RefuseOtherKeys(const batch::Field& table, std::vector<std::string_view> keys,
                     batch::Reply& reply) {
  keys.insert(keys.end(), {"variants", "limits_file"});
  std::ranges::copy(batch::OptionFields(), std::back_inserter(keys));
  for (const auto& [key, value] : table.Members()) {
    if (std::ranges::count(keys, key) > 0) continue;
    reply.Refuse(batch::Quote(value.name()) + " is not a key: use " + batch::Join(keys, ", "));
  }
}

std::vector<fs::path> ReadPatterns(const batch::Field& field) {
  std::vector<fs::path> patterns;
  for (const std::string& text : field.TextList()) {
    patterns.push_back(fs::path(text).lexically_normal());
    if (text.empty() || text.starts_with('/')) field.Refuse("a list of relative paths");
  }
  return patterns;
}

Axis ReadAxis(const std::string& name, const batch::Field& list) {
  Axis axis{.name = name, .values = {}};
  for (const batch::Field& item : list.Items())
    axis.values.push_back(batch::ReadConditionValue(item));
  if (axis.values.empty()) list.Refuse("a list of at least one value");
  return axis;
}

}  // namespace

void Settings::Overlay(const Settings& later) {
  options.Overlay(later.options);
  std::erase_if(axes, [&](const Axis& axis) {
    return later.options.conditions.contains(axis.name) ||
           later.options.defines.contains(axis.name) ||
           std::ranges::count(later.options.overrides, axis.name, &Override::key) > 0 ||
           std::ranges::count(later.axes, axis.name, &Axis::name) > 0;
  });
  axes.insert(axes.end(), later.axes.begin(), later.axes.end());
  files_read.insert(files_read.end(), later.files_read.begin(), later.files_read.end());
}

Config::Config(const std::string& path) : path_(path), folder_(Absolute(path).parent_path()) {
  const batch::Json json = ReadTomlAsJson(path);
  batch::Reply reply;
  const batch::Field top(json, reply);
  RefuseOtherKeys(top, {"include", "exclude", "shaders"}, reply);
  if (top["include"].is_present()) include_ = ReadPatterns(top["include"]);
  if (top["exclude"].is_present()) exclude_ = ReadPatterns(top["exclude"]);
  settings_ = ReadSettings(top);
  settings_.files_read.push_back(path);
  if (const auto mistake = settings_.options.FindMistake()) reply.Refuse(*mistake);

  for (const batch::Field& table : top["shaders"].Items()) {
    RefuseOtherKeys(table, {"files"}, reply);
    if (!table["files"].is_present()) reply.Refuse("each [[shaders]] needs 'files'");
    sections_.push_back({ReadPatterns(table["files"]), ReadSettings(table)});
    if (const auto mistake = sections_.back().settings.options.FindMistake())
      reply.Refuse(*mistake);
  }
  if (reply.refusal()) throw Failure(path + ": " + *reply.refusal());
}

Settings Config::ReadSettings(const batch::Field& table) const {
  Settings settings;
  if (const batch::Field file = table["limits_file"]; !file.Text().empty()) {
    ReadLimitsFile(settings.files_read.emplace_back(Resolve(file.Text())), settings.options);
  }
  batch::ShaderOptions options = batch::ReadShaderOptions(table);
  for (auto& [name, folder] : options.packages) folder = Resolve(folder);
  for (std::string& folder : options.include_dirs) folder = Resolve(folder);
  // A person wrote these names, so one that is unknown is kept, to be refused.
  for (const auto& [name, value] : table["limits"].Members()) options.limits[name] = value.Number();
  settings.options.Overlay(options);
  for (const auto& [name, list] : table["variants"].Members()) {
    settings.axes.push_back(ReadAxis(name, list));
  }
  return settings;
}

std::string Config::Resolve(const fs::path& path) const {
  if (path.is_absolute()) return path;
  return (folder_ / path).lexically_normal().lexically_relative(WorkingDirectory());
}

bool Config::AnyMatches(const Patterns& patterns, const std::string& shader) const {
  const fs::path path = Absolute(shader).lexically_relative(folder_);
  return std::ranges::any_of(patterns,
                             [&](const fs::path& each) { return GlobMatches(each, path); });
}

Settings Config::SettingsFor(const std::string& shader) const {
  Settings settings = settings_;
  for (const Section& section : sections_) {
    if (AnyMatches(section.files, shader)) settings.Overlay(section.settings);
  }
  return settings;
}

bool Config::Excludes(const std::string& shader) const { return AnyMatches(exclude_, shader); }

std::vector<std::string> Config::FindIncluded() const {
  std::set<std::string> included;
  for (const fs::path& pattern : include_) {
    const std::string base = Resolve(GlobBase(pattern));
    std::vector<std::string> found = IsFolder(base) ? FindShaders(base) : std::vector{base};
    std::erase_if(found, [&](const std::string& path) { return !AnyMatches({pattern}, path); });
    if (found.empty()) {
      throw Failure(path_ + ": no .wgsl or .wesl file matches " + batch::Quote(pattern.native()));
    }
    for (const std::string& path : found) {
      if (!Excludes(path)) included.insert(fs::path(path).lexically_normal());
    }
  }
  return {included.begin(), included.end()};
}

Configs::Configs(const Arguments& arguments)
    : searches_(!arguments.Has(kConfigOption) && !arguments.Has(kNoConfigOption)) {
  const std::optional<std::string> path = arguments.Get(kConfigOption);
  if (path && arguments.Has(kNoConfigOption))
    throw Failure("give --config or --no-config, not both");
  if (path) given_ = std::make_unique<Config>(*path);
}

const Config* Configs::For(const std::string& shader) {
  if (!searches_) return given_.get();
  const auto [entry, is_new] = by_folder_.try_emplace(shader.substr(0, shader.rfind('/') + 1));
  if (is_new) entry->second = Nearest(Absolute(shader).parent_path());
  return entry->second;
}

const Config* Configs::Nearest(const fs::path& folder) {
  std::error_code missing;
  const fs::path candidate = folder / "sheen.toml";
  if (!fs::is_regular_file(candidate, missing)) {
    return folder.has_relative_path() ? Nearest(folder.parent_path()) : nullptr;
  }
  const std::string path = candidate.lexically_relative(WorkingDirectory());
  for (const auto& config : found_) {
    if (config->path() == path) return config.get();
  }
  return found_.emplace_back(std::make_unique<Config>(path)).get();
}

}  // namespace sheen::cli
