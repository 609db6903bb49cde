#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "src/lsp/workspace.h"

namespace sheen::lsp {

// Files in memory, under /p. In their texts, '$' marks the cursor and '^' a place that is expected.
class MarkedProject : public Host {
 public:
  using Texts = std::map<std::string, std::string>;

  explicit MarkedProject(const Texts& texts, bool preprocess = false) {
    options.preprocess = preprocess;
    workspace.AddFolder("/p");
    for (const auto& [name, marked] : texts) {
      std::string& text = disk["/p/" + name];
      for (const char byte : marked) {
        if (byte == '$') cursor_path_ = "/p/" + name;
        if (byte == '$') cursor = static_cast<uint32_t>(text.size());
        if (byte == '^') marks.insert("/p/" + name + ":" + std::to_string(text.size()));
        if (byte != '$' && byte != '^') text += byte;
      }
    }
  }

  View view() { return workspace.ViewOf(cursor_path_); }

  // In the form of `marks`.
  static std::set<std::string> MarksOf(const std::vector<Place>& places) {
    std::set<std::string> all;
    for (const Place& place : places)
      all.insert(place.text->path() + ":" + std::to_string(place.begin));
    return all;
  }

  FileContent Read(const std::string& path) const override {
    if (!disk.contains(path)) return {};
    return {FileContent::Status::kFound, disk.at(path)};
  }
  std::string StampOf(const std::string& path) const override { return Read(path).text; }
  std::vector<std::string> List(const std::string& folder) const override {
    std::set<std::string> names;
    for (const auto& [path, text] : disk) {
      if (!path.starts_with(folder)) continue;
      const std::string rest = path.substr(folder.size());
      names.insert(rest.substr(0, std::min(rest.find('/'), rest.size()) + 1));
    }
    return {names.begin(), names.end()};
  }
  Configuration Configure(const std::string& /*shader*/, const Files& /*files*/) const override {
    return {options, {"/p/sheen.toml"}};
  }

  Texts disk;
  batch::ShaderOptions options;
  Workspace workspace{*this};
  uint32_t cursor = 0;
  std::set<std::string> marks;

 private:
  std::string cursor_path_;
};

}  // namespace sheen::lsp
