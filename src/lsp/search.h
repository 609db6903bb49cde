#pragma once

#include <compare>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "src/lsp/workspace.h"

namespace sheen::lsp {

// Where a name starts.
struct NameStart {
  auto operator<=>(const NameStart&) const = default;

  std::string identity;
  uint32_t offset = 0;
};

// What a name means in one compilation.
struct Meaning {
  auto operator<=>(const Meaning&) const = default;

  NameStart name;
  NameKind kind = NameKind::kUnknown;
  std::optional<NameStart> definition;
};

// One compilation of a search.
struct SearchedBuild {
  Build build;
  std::set<Meaning> meanings;
  size_t errors = 0;
};

// Finds each use of a name in a project. It compiles every file that has the word, and again with
// other conditions for each inactive branch that has it. Declarations that one use can mean, under
// different conditions, count as one.
class Search {
 public:
  // Also looks at each `other_word`. Throws Refusal unless a declared name is at `offset`.
  Search(Workspace& workspace, const View& view, uint32_t offset,
         const std::string& other_word = {});

  const Place& start() const { return start_; }
  // In order. A name that an import gives with `as` is among them.
  const std::vector<Place>& uses() const { return uses_; }
  bool IsDeclaration(const Place& use) const;
  // Names that are spelt like the member, after something whose type is not known.
  const std::vector<Place>& uncertain_uses() const { return uncertain_uses_; }

  const std::vector<SearchedBuild>& builds() const { return builds_; }
  // The meanings of the names that are spelt as a sought word, or whose declaration is.
  std::map<Meaning, Place> MeaningsIn(const Snapshot& snapshot) const;

 private:
  void SearchProject(Workspace& workspace, const View& view);
  std::vector<std::string> FilesOf(const Snapshot& snapshot) const;
  void Explore(const Snapshot& snapshot);
  void ExploreInactive(const Build& build, const std::string& file, const InactiveBranch& branch);
  bool HasWord(const Text& text) const;
  void CollectUses();
  void MatchBySpelling(const TextPtr& text);

  std::shared_ptr<Sources> sources_;
  Place start_;
  Place definition_;
  NameKind kind_;
  std::optional<Place> function_;  // For a local: from its declaration to its function's end.
  std::set<std::string, std::less<>> words_;
  std::string other_word_;

  std::vector<SearchedBuild> builds_;
  size_t compilations_ = 0;
  std::map<NameStart, Place> places_;
  std::set<NameStart> decided_;
  std::set<NameStart> declarations_;
  std::set<NameStart> visited_branches_;
  struct SearchedFile {
    TextPtr text;
    bool sees_definition = false;  // Whether it was compiled with the file of the definition.
  };
  std::map<std::string, SearchedFile> files_;  // By identity.
  std::vector<Place> uses_;
  std::vector<Place> uncertain_uses_;
};

inline NameStart NameStartOf(const Place& place) { return {place.text->identity(), place.begin}; }

// The name at `offset`, and its declaration. Throws Refusal unless both are in files.
std::pair<Place, Place> DeclaredNameAt(const View& view, uint32_t offset);

}  // namespace sheen::lsp
