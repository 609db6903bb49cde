#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "src/batch/options.h"
#include "src/cli/command.h"
#include "src/cli/variants.h"

namespace sheen::batch {
class Field;
}

// A project's sheen.toml. Whatever reads one throws Failure if it is wrong.
namespace sheen::cli {

// The options of a shader, with paths that start from the working directory.
struct Settings {
  // Adds those of `later`, which win. A name with one value there is no longer varied.
  void Overlay(const Settings& later);

  batch::ShaderOptions options;
  std::vector<Axis> axes;
  std::vector<std::string> files_read;
};

class Config {
 public:
  explicit Config(const std::string& path);

  const std::string& path() const { return path_; }
  Settings SettingsFor(const std::string& shader) const;
  bool Excludes(const std::string& shader) const;
  // What `include` names, in the order of their paths.
  std::vector<std::string> FindIncluded() const;

 private:
  using Patterns = std::vector<std::filesystem::path>;

  struct Section {
    Patterns files;
    Settings settings;
  };

  Settings ReadSettings(const batch::Field& table) const;
  // A path in the file, as it is seen from the working directory.
  std::string Resolve(const std::filesystem::path& path) const;
  bool AnyMatches(const Patterns& patterns, const std::string& shader) const;

  std::string path_;
  std::filesystem::path folder_;  // Absolute.
  Patterns include_ = {"."};
  Patterns exclude_ = {"**/node_modules"};
  Settings settings_;
  std::vector<Section> sections_;
};

// Finds the sheen.toml of each shader, as --config and --no-config say, and reads each one once.
class Configs {
 public:
  explicit Configs(const Arguments& arguments);

  // The nearest one in the shader's folder or above, or null.
  const Config* For(const std::string& shader);

 private:
  const Config* Nearest(const std::filesystem::path& folder);

  bool searches_;
  std::unique_ptr<const Config> given_;
  std::vector<std::unique_ptr<const Config>> found_;
  std::map<std::string, const Config*> by_folder_;
};

}  // namespace sheen::cli
