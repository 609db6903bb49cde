#include "src/lsp/workspace.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "src/batch/shader.h"

namespace sheen::lsp {
namespace {

constexpr size_t kMostSearchedFiles = 500'000;

bool HasWeslSyntax(const Text& text) {
  std::string_view previous;
  return std::ranges::any_of(text.tokens(), [&](const Token& token) {
    const std::string_view before = std::exchange(previous, token.text);
    return token.text == "::" || token.text == "public" || (before == "@" && token.text == "if") ||
           (before == "private" && token.kind == Token::Kind::kKeyword);
  });
}

}  // namespace

TextPtr Workspace::Open(const std::string& path, std::string content) {
  std::string identity = path.starts_with('/') ? host_.Read(path).real_path : "";
  if (identity.empty()) identity = path;
  return buffers_[identity] =
             std::make_shared<Text>(path, identity, std::move(content), Text::Origin::kEditor);
}

void Workspace::Close(const Text& text) {
  const std::string& identity = text.identity();
  views_.erase(identity);
  roots_.erase(identity);
  buffers_.erase(identity);
}

void Workspace::ForgetBuilds() {
  for (const auto& [identity, build] : roots_) views_.erase(identity);
  roots_.clear();
}

View Workspace::ViewOf(const std::string& path) {
  const TextPtr text = NewSources()->Find(path);
  if (text == nullptr) throw Refusal("cannot read '" + path + "'");
  return ViewOf(text);
}

View Workspace::ViewOf(const TextPtr& text) {
  const std::string& identity = text->identity();
  if (const auto known = views_.find(identity); known != views_.end()) {
    if (known->second.snapshot->IsCurrent(buffers_)) return known->second;
    views_.erase(known);
  }
  const std::shared_ptr<Sources> sources = NewSources();
  const bool is_open = buffers_.contains(identity);
  View view{std::make_shared<Snapshot>(sources, Build{text->path()}), text->path(), text};
  const Snapshot& alone = *view.snapshot;
  const bool may_have_root = alone.dialect() != Dialect::kWesl && !alone.errors().empty() &&
                             (!alone.configuration().files_read.empty() || HasWeslSyntax(*text));
  if (may_have_root) {
    const auto known = roots_.find(identity);
    const Build root = known != roots_.end() ? known->second : FindRoot(view);
    if (is_open) roots_[identity] = root;
    if (root.is_wesl || root.root != text->path()) {
      const auto snapshot = std::make_shared<Snapshot>(sources, root);
      if (const auto name = snapshot->NameOf(*text)) view = {snapshot, *name, text};
    }
  }
  if (is_open) views_[identity] = view;
  return view;
}

Build Workspace::FindRoot(const View& alone) const {
  Build best{alone.file};
  std::set<std::string> shaders;
  try {
    shaders = ShadersAround(alone);
  } catch (const Refusal&) {
    return best;
  }
  const std::shared_ptr<Sources> sources = NewSources();
  const std::string stem = std::filesystem::path(alone.file).stem();
  size_t fewest_errors = SIZE_MAX;
  for (const std::string& path : shaders) {
    const TextPtr text = sources->Find(path);
    if (text == nullptr || text->identity() == alone.text->identity()) continue;
    if (batch::IsWesl(path)) {
      if (text->content().find(stem) != std::string::npos && HasWeslSyntax(*alone.text)) {
        return {alone.file, true};
      }
    } else if (text->content().find('#') != std::string::npos && fewest_errors > 0) {
      const Snapshot root(sources, {path});
      if (!root.NameOf(*alone.text) || root.errors().size() >= fewest_errors) continue;
      fewest_errors = root.errors().size();
      best = {path};
    }
  }
  return best;
}

Build Workspace::BuildOf(const Text& text, const std::string& path) {
  const bool has_directive = std::ranges::count(text.tokens(), "#", &Token::text) > 0;
  return {path, !has_directive && HasWeslSyntax(text)};
}

std::set<std::string> Workspace::ShadersAround(const View& view) const {
  if (!view.file.starts_with('/')) return {};
  std::set<std::string> folders = folders_;
  const Configuration& configuration = view.snapshot->configuration();
  for (const auto& [name, folder] : configuration.options.packages) folders.insert(folder);
  for (const auto* paths : {&configuration.files_read, &view.snapshot->report().files}) {
    for (const std::string& path : *paths) {
      const bool is_project = path.ends_with("/sheen.toml") || path.ends_with("/wesl.toml");
      if (is_project && path.find("/node_modules/") == std::string::npos)
        folders.insert(FolderOf(path));
    }
  }
  folders.insert(FolderOf(view.file));
  return ShadersIn(folders);
}

std::set<std::string> Workspace::ShadersIn(const std::set<std::string>& folders) const {
  std::set<std::string> shaders;
  size_t seen = 0;
  for (const std::string& folder : folders) {
    // A folder within another is searched with it, unless a hidden folder lies between them.
    const bool is_covered = std::ranges::any_of(folders, [&](const std::string& other) {
      return folder.starts_with(other + "/") &&
             folder.find("/.", other.size()) == std::string::npos;
    });
    if (!is_covered) AddShadersUnder(folder, shaders, seen);
  }
  for (const auto& [identity, text] : buffers_) {
    if (text->path().starts_with('/')) shaders.insert(text->path());
  }
  return shaders;
}

void Workspace::AddShadersUnder(const std::string& folder, std::set<std::string>& shaders,
                                size_t& seen) const {
  for (const std::string& name : host_.List(folder + "/")) {
    if (++seen > kMostSearchedFiles) {
      throw Refusal("the project's folders hold more files than the limit of " +
                    std::to_string(kMostSearchedFiles));
    }
    if (name.starts_with('.') || name == "node_modules/") continue;
    const std::string path = folder + "/" + name;
    if (name.ends_with('/')) AddShadersUnder(FolderOf(path), shaders, seen);
    if (name.ends_with(".wgsl") || name.ends_with(".wesl")) shaders.insert(path);
  }
}

}  // namespace sheen::lsp
