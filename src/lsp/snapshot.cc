#include "src/lsp/snapshot.h"

#include <algorithm>
#include <utility>

#include "src/batch/shader.h"

namespace sheen::lsp {
namespace {

void Flip(const std::string& name, batch::ShaderOptions& options) {
  const auto [given, is_new] = options.conditions.try_emplace(name, true);
  if (is_new) return;
  given->second = given->second == batch::ConditionValue(false) ||
                  given->second == batch::ConditionValue(std::string("false"));
}

// Gives false if the line is blank already.
bool BlankLineAt(const Place& place, Buffers& buffers) {
  TextPtr& buffer = buffers.try_emplace(place.text->identity(), place.text).first->second;
  std::string content = buffer->content();
  const size_t begin = place.text->StartOfLine(place.begin);
  const size_t length = std::min(content.find_first_of("\r\n", begin), content.size()) - begin;
  if (content.replace(begin, length, length, ' ') == buffer->content()) return false;
  buffer = buffer->With(std::move(content));
  return true;
}

}  // namespace

Snapshot::Snapshot(std::shared_ptr<Sources> sources, Build build)
    : sources_(std::move(sources)), build_(std::move(build)) {
  // These are read so that a change to them is seen.
  for (std::string folder = build_.root; folder.starts_with('/');) {
    folder = FolderOf(folder);
    if (sources_->Find(folder + "/sheen.toml") != nullptr) break;
  }
  configuration_ = sources_->host().Configure(build_.root, sources_->files());
  for (const std::string& path : configuration_.files_read) sources_->Find(path);

  batch::Shader shader{
      .path = build_.root, .options = configuration_.options, .allow_byte_order_mark = true};
  shader.watched_conditions.emplace();
  for (const std::string& name : build_.flipped) Flip(name, shader.options);
  link_options_ = batch::LinkOptionsOf(shader);
  compile_options_ = batch::CompileOptionsOf(shader);
  if (link_options_.preprocess) dialect_ = Dialect::kPreprocessed;
  if (build_.is_wesl || batch::IsWesl(build_.root)) dialect_ = Dialect::kWesl;

  EditorResult result = Compile(*sources_);
  diagnostics_ = result.diagnostics;
  for (const Diagnostic& diagnostic : diagnostics_) {
    if (diagnostic.severity == Severity::kError) errors_.push_back(diagnostic);
  }
  is_checked_ = result.module.has_errors();
  RetryWithoutBadLines(std::move(result));
}

EditorResult Snapshot::Compile(const Sources& sources) {
  LinkOptions options = link_options_;
  options.report = &report_;
  return CompileForEditor(sources.files(), build_.root, dialect_, options, compile_options_);
}

// A half-written `@if` or `#include` ends a link. Queries are answered as if its line were blank.
void Snapshot::RetryWithoutBadLines(EditorResult result) {
  constexpr int kMostRounds = 8;
  for (int round = 0; result.stopped && round < kMostRounds; ++round) {
    Buffers buffers = (blanked_ != nullptr ? blanked_ : sources_)->buffers();
    bool is_changed = false;
    for (const Diagnostic& error : result.diagnostics) {
      const std::optional<Place> place = sources_->PlaceOf(RangeOf(error.location));
      if (error.severity != Severity::kError || error.code == "too-large" || !place) continue;
      is_changed |= BlankLineAt(*place, buffers);
    }
    if (!is_changed) break;
    blanked_ = std::make_shared<Sources>(sources_->host(), std::move(buffers));
    result = Compile(*blanked_);
    for (const std::string& path : report_.files) sources_->Find(path);
  }
  module_ = std::move(result.module);
}

bool Snapshot::IsCurrent(const Buffers& buffers) const { return sources_->IsCurrent(buffers); }

std::optional<std::string> Snapshot::NameOf(const Text& text) const {
  for (const std::string& path : report_.files) {
    const TextPtr read = sources_->Find(path);
    if (read != nullptr && read->identity() == text.identity()) return path;
  }
  return std::nullopt;
}

const std::vector<Diagnostic>& Snapshot::diagnostics() const {
  if (!std::exchange(is_checked_, true)) {
    batch::Reply reply;
    batch::CheckCompiled(*module_, configuration_.options, reply);
    diagnostics_.insert(diagnostics_.end(), reply.diagnostics().begin(), reply.diagnostics().end());
  }
  return diagnostics_;
}

const Index& Snapshot::index() const {
  if (index_) return *index_;
  const std::vector<Override>& overrides = configuration_.options.overrides;
  if (overrides.empty()) return index_.emplace(*module_);
  return index_.emplace(module_->Specialize({.overrides = overrides}).value.value_or(*module_));
}

ModuleContents Snapshot::ContentsOf(std::span<const std::string_view> path) const {
  return ListModule((blanked_ != nullptr ? blanked_ : sources_)->files(), build_.root,
                    link_options_, path);
}

const Mention* View::MentionAt(uint32_t offset) const {
  const std::span<const Mention> mentions = index().MentionsIn(file);
  const auto start = [](const Mention& mention) { return mention.range.begin; };
  const auto after = std::ranges::upper_bound(mentions, offset, {}, start);
  if (after == mentions.begin() || after[-1].range.end < offset) return nullptr;
  return &*std::ranges::lower_bound(mentions, after[-1].range.begin, {}, start);
}

}  // namespace sheen::lsp
