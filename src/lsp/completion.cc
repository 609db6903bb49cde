#include "src/lsp/completion.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "src/lsp/surroundings.h"

namespace sheen::lsp {
namespace {

using Names = std::vector<VisibleName>;

template <typename Words>
void AddWords(const Words& words, NameKind kind, Names& names) {
  for (const std::string_view word : words) names.push_back({std::string(word), kind});
}

Names ListOf(WordList list, NameKind kind) {
  Names names;
  AddWords(WordsOf(list), kind, names);
  return names;
}

bool IsInComment(const Text& text, uint32_t offset) {
  const std::span<const Token> before = text.TokensBefore(offset);
  const uint32_t begin = before.empty() ? 0 : EndOf(before.back());
  if (begin >= offset) return false;
  // A comment that is still open takes in a word after it.
  const std::string gap = text.content().substr(begin, offset - begin) + "x";
  const std::vector<Token> tokens = Tokenize(gap);
  return !tokens.empty() && tokens.back().kind == Token::Kind::kComment;
}

// Each component, the usual runs, and each way to go on from `typed`.
Names Swizzles(const Type& vector, std::string_view typed) {
  Names names;
  const std::string scalar = vector.element()->name();
  const auto add = [&](std::string name) {
    const std::string type =
        name.size() == 1 ? scalar : "vec" + std::to_string(name.size()) + "<" + scalar + ">";
    names.push_back({std::move(name), NameKind::kSwizzle, type});
  };
  for (const std::string_view all : {"xyzw", "rgba"}) {
    const std::string letters(all.substr(0, vector.count()));
    for (const char letter : letters) add({letter});
    for (size_t length = 2; length <= letters.size(); ++length) add(letters.substr(0, length));
    if (typed.empty() || typed.size() > 4 || typed.find_first_not_of(letters) != typed.npos)
      continue;
    add(std::string(typed));
    for (const char letter : typed.size() < 4 ? letters : "") add(std::string(typed) + letter);
  }
  return names;
}

Completions Members(const View& view, const Token& dot, std::string_view typed) {
  std::optional<Type> type = view.index().TypeBeforeDot(view.file, dot.offset);
  if (type && type->kind() == TypeKind::kPointer) type = type->element();
  if (type && type->kind() == TypeKind::kVector) {
    return {.names = Swizzles(*type, typed), .changes_with_typing = true};
  }
  Completions members;
  for (uint32_t i = 0; type && type->kind() == TypeKind::kStruct && i < type->count(); ++i) {
    const Member member = *type->member(i);
    members.names.push_back({std::string(member.name), NameKind::kMember, member.type.name()});
  }
  return members;
}

// The modules that the cursor is in, if it is in an import or after `::`.
std::optional<std::vector<std::string_view>> PathAt(std::span<const Token> before) {
  size_t start = before.size();
  while (start > 0 && before[start - 1].text != "import" &&
         (before[start - 1].kind == Token::Kind::kName ||
          IsOneOf(before[start - 1].text, {"::", "{", "}", ",", "*"}))) {
    --start;
  }
  if (Back(before.first(start), 1) != "import") {
    if (Back(before, 1) != "::") return std::nullopt;
    for (start = before.size(); start > 1 && before[start - 1].text == "::";) start -= 2;
  }
  std::vector<std::string_view> path;
  std::vector<size_t> lists = {0};  // The length of the path at each open '{'.
  for (size_t at = start; at < before.size(); ++at) {
    const std::string_view text = before[at].text;
    if (text == "::" && at > start) path.push_back(before[at - 1].text);
    if (text == "{") lists.push_back(path.size());
    if (text == "}" && lists.size() > 1) lists.pop_back();
    if (text == ",") path.resize(std::min(path.size(), lists.back()));
  }
  return path;
}

Names ModuleNames(const View& view, const std::vector<std::string_view>& path) {
  ModuleContents contents = view.snapshot->ContentsOf(path);
  if (path.size() == 1 && path[0] == "constants") {
    for (const auto& [name, value] : view.snapshot->configuration().options.conditions) {
      contents.names.push_back({name, NameKind::kConst});
    }
  }
  if (!contents.folder.starts_with('/')) return contents.names;
  for (const std::string& entry : view.snapshot->sources().host().List(contents.folder + "/")) {
    const std::string stem = entry.substr(0, entry.find_last_of("./"));
    const bool is_module =
        entry.ends_with('/') || entry.ends_with(".wesl") || entry.ends_with(".wgsl");
    // A reserved word may name a module.
    if (is_module && IsValidName("a" + stem) && !IsOneOf(stem, {"", "package", "node_modules"})) {
      contents.names.push_back({stem, NameKind::kModule});
    }
  }
  return contents.names;
}

Completions IncludedFiles(const View& view, uint32_t offset, bool is_import) {
  const uint32_t line = view.text->StartOfLine(offset);
  const std::string head = view.text->content().substr(line, offset - line);
  const size_t start = is_import ? head.find_last_of(" \t") : head.find_first_of("\"<");
  if (start == std::string::npos) return {};
  const std::string typed = head.substr(start + 1);
  const std::string below = typed.substr(0, typed.rfind('/') + 1);
  Completions files{.begin = offset - static_cast<uint32_t>(typed.size() - below.size())};
  std::vector<std::string> folders = view.snapshot->configuration().options.include_dirs;
  if (view.file.starts_with('/')) folders.push_back(FolderOf(view.file));
  for (const std::string& folder : folders) {
    for (std::string name : view.snapshot->sources().host().List(folder + "/" + below)) {
      if (name.starts_with('.') || folder + "/" + below + name == view.file) continue;
      if (is_import && !name.ends_with('/')) {
        if (!name.ends_with(".wgsl")) continue;
        name.resize(name.rfind('.'));
      }
      files.names.push_back({std::move(name), NameKind::kModule});
    }
  }
  return files;
}

Names Conditions(const View& view) {
  Names names;
  for (const auto& [name, value] : view.snapshot->configuration().options.conditions) {
    names.push_back({name, NameKind::kMacro});
  }
  AddWords(view.snapshot->report().tested_conditions, NameKind::kMacro, names);
  return names;
}

Names NamesInScope(const View& view, uint32_t offset, bool wants_type) {
  Names names = view.index().NamesAt(view.file, offset);
  for (VisibleName& name : PredeclaredNames()) names.push_back(std::move(name));
  AddWords(WordsOf(WordList::kKeywords), NameKind::kUnknown, names);
  if (view.snapshot->dialect() == Dialect::kWesl) {
    AddWords(std::array{"import", "public"}, NameKind::kUnknown, names);
    AddWords(std::array{"package", "super"}, NameKind::kModule, names);
  }
  if (!wants_type) return names;
  std::erase_if(names, [](const VisibleName& name) {
    using enum NameKind;
    return std::ranges::count(std::array{kStruct, kAlias, kBuiltinType, kModule, kMacro},
                              name.kind) == 0;
  });
  return names;
}

// `before` are the tokens before the word that is being typed, which starts at `begin`.
Completions CompleteWord(const View& view, std::span<const Token> before, uint32_t begin,
                         std::string_view typed) {
  const bool is_wesl = view.snapshot->dialect() == Dialect::kWesl;
  const std::string_view previous = Back(before, 1);
  const std::string_view directive = DirectiveAt(*view.text, begin);
  const std::string_view attribute = AttributeAround(before);
  Names names;
  if (directive == "#") {
    AddWords(std::array{"include", "import", "pragma", "define", "undef", "if", "ifdef", "ifndef",
                        "elif", "else", "endif", "error", "line"},
             NameKind::kUnknown, names);
    return {names};
  }
  if (directive.starts_with("if") || directive.starts_with("elif") ||
      IsOneOf(attribute, {"if", "elif"})) {
    return {Conditions(view)};
  }
  if (previous == ".") return Members(view, before.back(), typed);
  if (previous == "@") {
    names = ListOf(WordList::kAttributes, NameKind::kUnknown);
    if (is_wesl) AddWords(std::array{"if", "elif", "else"}, NameKind::kUnknown, names);
    return {names};
  }
  if (attribute == "builtin") return {ListOf(WordList::kBuiltinValues, NameKind::kEnumerant)};
  if (attribute == "interpolate") return {ListOf(WordList::kInterpolations, NameKind::kEnumerant)};
  size_t back = 1;
  while (Back(before, back) == ",") back += 2;
  if (Back(before, back) == "enable")
    return {ListOf(WordList::kEnableExtensions, NameKind::kEnumerant)};
  if (Back(before, back) == "requires")
    return {ListOf(WordList::kLanguageExtensions, NameKind::kEnumerant)};
  if (IsOneOf(previous, {"let", "var", "const", "override", "fn", "struct", "alias", "as"}))
    return {};
  if (const auto path = is_wesl ? PathAt(before) : std::nullopt) return {ModuleNames(view, *path)};
  return {.names = NamesInScope(view, begin, previous == ":" || previous == "->"),
          .is_general = true};
}

}  // namespace

Completions Complete(const View& view, uint32_t offset) {
  if (IsInComment(*view.text, offset)) return {.begin = offset};
  std::span<const Token> before = view.text->TokensBefore(offset);
  uint32_t begin = offset;
  if (!before.empty() && EndOf(before.back()) >= offset &&
      before.back().kind != Token::Kind::kSymbol) {
    if (before.back().kind == Token::Kind::kNumber) return {.begin = offset};
    begin = before.back().offset;
    before = before.first(before.size() - 1);
  }
  const std::string_view directive = DirectiveAt(*view.text, begin);
  Completions completions;
  if (directive == "include" || directive == "import") {
    completions = IncludedFiles(view, offset, directive == "import");
  } else {
    completions = CompleteWord(view, before, begin, Place{view.text, begin, offset}.spelling());
    completions.begin = begin;
  }
  std::set<std::string> seen;
  std::erase_if(completions.names,
                [&](const VisibleName& name) { return !seen.insert(name.name).second; });
  return completions;
}

}  // namespace sheen::lsp
