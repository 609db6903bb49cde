#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "src/lsp/snapshot.h"

namespace sheen::lsp {

// The files that are open, and the folders of their projects.
class Workspace {
 public:
  explicit Workspace(const Host& host) : host_(host) {}

  void AddFolder(const std::string& folder) { folders_.insert(folder); }
  void RemoveFolder(const std::string& folder) { folders_.erase(folder); }

  // A path that is not absolute names a buffer that has no file.
  TextPtr Open(const std::string& path, std::string content);
  void Change(const TextPtr& text) { buffers_[text->identity()] = text; }
  void Close(const Text& text);
  // For when files may have come, gone, or begun to include one another.
  void ForgetBuilds();

  const Buffers& buffers() const { return buffers_; }
  std::shared_ptr<Sources> NewSources() const { return std::make_shared<Sources>(host_, buffers_); }

  // Compiles again only if a file has changed. Throws Refusal if there is no such file.
  View ViewOf(const std::string& path);
  View ViewOf(const TextPtr& text);

  // The shaders that might use the file in `view`, or be used by it. Throws Refusal if the folders
  // are too large to search.
  std::set<std::string> ShadersAround(const View& view) const;
  // Those in the editor's folders, and those that are open.
  std::set<std::string> AllShaders() const { return ShadersIn(folders_); }
  // How to compile a file by itself, given that any `.wgsl` may be a WESL module.
  static Build BuildOf(const Text& text, const std::string& path);

 private:
  // For a file that has errors by itself: the build that includes it, or that reads it as WESL.
  Build FindRoot(const View& alone) const;
  std::set<std::string> ShadersIn(const std::set<std::string>& folders) const;
  void AddShadersUnder(const std::string& folder, std::set<std::string>& shaders,
                       size_t& seen) const;

  const Host& host_;
  std::set<std::string> folders_;
  Buffers buffers_;
  // Both are by the identity of an open file.
  std::map<std::string, View> views_;
  std::map<std::string, Build> roots_;
};

}  // namespace sheen::lsp
