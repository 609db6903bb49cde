#pragma once

#include <string>
#include <utility>
#include <vector>

#include "sheen/link.h"

// Projects in memory. The root is the first file.
namespace sheen::test {

using Project = std::vector<std::pair<std::string, std::string>>;

inline Files FilesOf(const Project& project) {
  Files files;
  for (const auto& [path, text] : project) files.Add(path, text);
  return files;
}

// "path:line:column".
inline std::string Where(const Location& location) {
  return std::string(location.file()) + ":" + std::to_string(location.start().line) + ":" +
         std::to_string(location.start().column);
}

// A line "path:line:column code" for each.
inline std::string Summary(const std::vector<Diagnostic>& diagnostics) {
  std::string summary;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (!summary.empty()) summary += '\n';
    summary += Where(diagnostic.location) + " " + std::string(diagnostic.code);
  }
  return summary;
}

inline Result<Module> CompileOf(const Project& project, const LinkOptions& options = {}) {
  return CompileProject(FilesOf(project), project[0].first, options);
}

inline std::string FaultsOf(const Project& project, const LinkOptions& options = {}) {
  return Summary(CompileOf(project, options).diagnostics);
}

// The linked text, which need not be valid, or else the summary of the errors.
inline std::string TextOf(const Project& project, const LinkOptions& options = {}) {
  const Result<Linked> linked = Link(FilesOf(project), project[0].first, options);
  return linked ? std::string(linked->source()) : Summary(linked.diagnostics);
}

}  // namespace sheen::test
