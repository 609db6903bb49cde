#include "src/lsp/search.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "src/batch/shader.h"
#include "src/batch/text.h"
#include "src/lsp/surroundings.h"

namespace sheen::lsp {
namespace {

// The most variants that one search may compile.
constexpr size_t kMostCompilations = 2000;
// The most conditions that are flipped to reach one branch. Every combination may be tried.
constexpr size_t kMostFlippedConditions = 5;

std::span<const Token> TokensWithin(const Text& text, const FileRange& range) {
  return text.TokensBefore(range.end).subspan(text.TokensBefore(range.begin).size());
}

// Whether a name that no compilation resolved could refer to a declaration: it is not a
// member, a module, or a word of an attribute or a directive.
bool CanNameDeclaration(const Text& text, const Token& name, NameKind kind) {
  const std::span<const Token> before = text.TokensBefore(name.offset);
  const std::string_view next = before.size() + 1 < text.tokens().size() ? (&name)[1].text : "";
  const std::string_view directive = DirectiveAt(text, name.offset);
  if (kind == NameKind::kMacro) return directive != "include" && directive != "import";
  if (!directive.empty() && (directive != "define" || Back(before, 2) == "#")) return false;
  const std::string_view previous = Back(before, 1);
  const std::string_view attribute = AttributeAround(before);
  const bool is_member =
      next == ":" && !OpenCallOf(before) && (previous == "{" || previous == "," || previous == ")");
  return previous != "." && previous != "@" && previous != "enable" && next != "::" && !is_member &&
         !IsOneOf(attribute, {"if", "elif", "builtin", "interpolate", "diagnostic"});
}

}  // namespace

std::pair<Place, Place> DeclaredNameAt(const View& view, uint32_t offset) {
  const Mention* mention = view.MentionAt(offset);
  if (mention == nullptr) throw Refusal("there is no name here, or it is in an inactive branch");
  const Place name{view.text, mention->range.begin, mention->range.end};
  const std::string quoted = batch::Quote(name.spelling());
  if (mention->kind == NameKind::kModule)
    throw Refusal(quoted + " is the name of a file or a folder");
  if (!mention->definition) {
    throw Refusal(quoted + (mention->kind == NameKind::kUnknown ? " has no known declaration"
                                                                : " is part of WGSL"));
  }
  const std::optional<Place> definition = view.snapshot->sources().PlaceOf(*mention->definition);
  if (!definition) throw Refusal(quoted + " comes from an option or a bundle");
  return {name, *definition};
}

Search::Search(Workspace& workspace, const View& view, uint32_t offset,
               const std::string& other_word)
    : sources_(workspace.NewSources()), other_word_(other_word) {
  std::tie(start_, definition_) = DeclaredNameAt(view, offset);
  const Mention& mention = *view.MentionAt(offset);
  kind_ = mention.kind;
  words_ = {std::string(start_.spelling()), std::string(definition_.spelling())};
  if (mention.is_local) {
    function_ = {definition_.text, definition_.begin, definition_.end};
    for (const OutlineItem& item : view.index().OutlineOf(mention.definition->file)) {
      if (item.range.begin <= definition_.begin) function_->end = item.range.end;
    }
  }
  Explore(Snapshot(sources_, view.snapshot->build()));
  if (!mention.is_local) SearchProject(workspace, view);
  CollectUses();
}

void Search::SearchProject(Workspace& workspace, const View& view) {
  std::set<std::string> shaders = workspace.ShadersAround(view);
  shaders.insert(definition_.text->path());
  std::set<std::string> done = {sources_->Find(view.snapshot->build().root)->identity()};
  for (const std::string& path : shaders) {
    const TextPtr text = sources_->Find(path);
    if (text == nullptr || !done.insert(text->identity()).second) continue;
    const std::string& content = text->content();
    const bool has_word = HasWord(*text);
    // It may include a file that has the word, or have a name that would be captured.
    const bool may_matter =
        (!batch::IsWesl(path) && content.find('#') != std::string::npos) ||
        (!other_word_.empty() && content.find(other_word_) != std::string::npos);
    if (!has_word && !may_matter) continue;
    const Snapshot snapshot(sources_, Workspace::BuildOf(*text, path));
    if (has_word || snapshot.dialect() == Dialect::kPreprocessed ||
        snapshot.NameOf(*definition_.text)) {
      Explore(snapshot);
    }
  }
}

bool Search::HasWord(const Text& text) const {
  return std::ranges::any_of(words_, [&](const std::string& word) {
    return text.content().find(word) != std::string::npos &&
           std::ranges::count(text.tokens(), word, &Token::text) > 0;
  });
}

// Linking drops the unused parts of an imported WESL module, so each is searched as a root.
std::vector<std::string> Search::FilesOf(const Snapshot& snapshot) const {
  if (snapshot.dialect() == Dialect::kPreprocessed) return snapshot.report().files;
  return {snapshot.build().root};
}

std::map<Meaning, Place> Search::MeaningsIn(const Snapshot& snapshot) const {
  std::map<Meaning, Place> meanings;
  const auto is_sought = [&](const std::optional<Place>& place) {
    return place && place->end > place->begin &&
           (words_.contains(place->spelling()) || place->spelling() == other_word_);
  };
  Sources& sources = snapshot.sources();
  for (const std::string& file : FilesOf(snapshot)) {
    for (const Mention& mention : snapshot.index().MentionsIn(file)) {
      const std::optional<Place> name = sources.PlaceOf(mention.range);
      const auto definition =
          mention.definition ? sources.PlaceOf(*mention.definition) : std::nullopt;
      if (!name || (!is_sought(name) && !is_sought(definition))) continue;
      Meaning meaning{NameStartOf(*name), mention.kind, std::nullopt};
      if (definition && mention.kind != NameKind::kModule)
        meaning.definition = NameStartOf(*definition);
      meanings.emplace(std::move(meaning), *name);
    }
  }
  return meanings;
}

void Search::Explore(const Snapshot& snapshot) {
  SearchedBuild& searched =
      builds_.emplace_back(SearchedBuild{snapshot.build(), {}, snapshot.errors().size()});
  for (const auto& [meaning, place] : MeaningsIn(snapshot)) {
    searched.meanings.insert(meaning);
    places_.emplace(meaning.name, place);
    if (meaning.definition || meaning.kind != NameKind::kUnknown) decided_.insert(meaning.name);
    if (meaning.definition) declarations_.insert(*meaning.definition);
  }
  const bool sees_definition = snapshot.NameOf(*definition_.text).has_value();
  for (const std::string& file : FilesOf(snapshot)) {
    const TextPtr text = sources_->Find(file);
    if (text == nullptr) continue;
    const bool has_word = HasWord(*text);
    if (has_word) {
      SearchedFile& known = files_.try_emplace(text->identity(), SearchedFile{text}).first->second;
      known.sees_definition |= sees_definition;
    }
    // Another import may give a use another declaration, which must then go with this one.
    const bool follows_imports = snapshot.dialect() == Dialect::kPreprocessed
                                     ? !function_
                                     : has_word && kind_ == NameKind::kMember;
    const auto matters = [&](const Token& token) {
      if (function_ &&
          (text->identity() != function_->text->identity() || token.offset >= function_->end)) {
        return false;
      }
      return words_.contains(token.text) || token.text == other_word_ ||
             (follows_imports && IsOneOf(token.text, {"import", "include"}));
    };
    for (const InactiveBranch& branch : snapshot.index().InactiveBranchesIn(file)) {
      if (std::ranges::any_of(TokensWithin(*text, branch.range), matters) &&
          visited_branches_.insert({text->identity(), branch.range.begin}).second) {
        ExploreInactive(snapshot.build(), file, branch);
      }
    }
  }
}

void Search::ExploreInactive(const Build& build, const std::string& file,
                             const InactiveBranch& branch) {
  std::vector<std::string> names;
  for (const std::string_view name : branch.conditions) {
    if (names.size() < kMostFlippedConditions && std::ranges::count(names, name) == 0)
      names.emplace_back(name);
  }
  // Flipping few conditions comes first, as the rest of the shader is then likelier to compile.
  std::vector<uint32_t> subsets;
  for (uint32_t subset = 1; subset < 1U << names.size(); ++subset) subsets.push_back(subset);
  std::ranges::stable_sort(subsets, {}, [](uint32_t subset) { return std::popcount(subset); });
  for (const uint32_t subset : subsets) {
    Build variant = build;
    for (size_t i = 0; i < names.size(); ++i) {
      if ((subset >> i & 1) != 0 && variant.flipped.erase(names[i]) == 0)
        variant.flipped.insert(names[i]);
    }
    if (++compilations_ > kMostCompilations) {
      throw Refusal("the search needs more variants than the limit of " +
                    std::to_string(kMostCompilations));
    }
    const Snapshot snapshot(sources_, std::move(variant));
    const auto hides_it = [&](const InactiveBranch& other) {
      return other.range.begin <= branch.range.begin && branch.range.end <= other.range.end;
    };
    if (std::ranges::none_of(snapshot.index().InactiveBranchesIn(file), hides_it))
      return Explore(snapshot);
  }
}

void Search::CollectUses() {
  std::map<NameStart, std::set<NameStart>> neighbours;
  for (const SearchedBuild& searched : builds_) {
    for (const Meaning& meaning : searched.meanings) {
      if (!meaning.definition) continue;
      neighbours[meaning.name].insert(*meaning.definition);
      neighbours[*meaning.definition].insert(meaning.name);
    }
  }
  std::set<NameStart> group;
  for (std::vector<NameStart> queue = {NameStartOf(start_)}; !queue.empty();) {
    const NameStart start = std::move(queue.back());
    queue.pop_back();
    if (group.insert(start).second)
      queue.insert(queue.end(), neighbours[start].begin(), neighbours[start].end());
  }
  std::set<std::string> users;
  for (const NameStart& start : group) {
    users.insert(start.identity);
    if (const auto found = places_.find(start); found != places_.end())
      uses_.push_back(found->second);
  }
  for (const auto& [identity, file] : files_) {
    const bool is_preprocessed = std::ranges::count(file.text->tokens(), "#", &Token::text) > 0;
    if (users.contains(identity) ||
        (file.sees_definition && (is_preprocessed || kind_ == NameKind::kMember))) {
      MatchBySpelling(file.text);
    }
  }
  std::ranges::sort(uses_, {}, NameStartOf);
}

// Adds the words that no compilation resolved, such as those under `#if 0`.
void Search::MatchBySpelling(const TextPtr& text) {
  for (const Token& token : text->tokens()) {
    const Place place{text, token.offset, EndOf(token)};
    if (!words_.contains(token.text) || decided_.contains(NameStartOf(place))) continue;
    if (function_ && (text->identity() != function_->text->identity() ||
                      place.begin < function_->begin || place.end > function_->end)) {
      continue;
    }
    if (kind_ == NameKind::kMember) {
      if (Back(text->TokensBefore(token.offset), 1) == ".") uncertain_uses_.push_back(place);
    } else if (CanNameDeclaration(*text, token, kind_)) {
      uses_.push_back(place);
    }
  }
}

bool Search::IsDeclaration(const Place& use) const {
  return declarations_.contains(NameStartOf(use));
}

}  // namespace sheen::lsp
