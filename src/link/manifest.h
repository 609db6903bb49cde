#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/link/file.h"

namespace sheen::link {

// What a wesl.toml says that bears on linking. Spans are offsets in that file.
struct Manifest {
  static constexpr CacheSlot kCacheSlot = CacheSlot::kManifest;

  struct Dependency {
    Span span;
    std::optional<std::string> path;  // Of a folder with a wesl.toml.
    std::string package;              // Otherwise, the package manager's name for it.
  };

  explicit Manifest(const File& file);

  std::string root = "shaders";
  bool uses_cargo = false;
  // Whether every installed package is a dependency.
  bool is_automatic = false;
  std::map<std::string, Dependency, std::less<>> dependencies;
  std::vector<diag::Diagnostic> errors;
};

}  // namespace sheen::link
