#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/export.h"

// Names and tokens as authors write them, and WGSL's own words.
namespace sheen {

// The bytes [begin, end) of a file, counting any byte order mark. `#line` has no effect on it.
struct FileRange {
  bool operator==(const FileRange&) const = default;

  std::string_view file;
  uint32_t begin = 0;
  uint32_t end = 0;
};

enum class NameKind : uint8_t {
  kUnknown,
  kConst,
  kOverride,
  kLet,
  kVar,
  kParameter,
  kFunction,
  kStruct,
  kAlias,
  kMember,
  kSwizzle,
  kMacro,
  kModule,  // Or an included file.
  kBuiltinType,
  kBuiltinFunction,
  kEnumerant,
};

// A name in a file, and what it means there.
struct Mention {
  FileRange range;
  NameKind kind = NameKind::kUnknown;
  // The name in its declaration, or the start of a module's file.
  std::optional<FileRange> definition = {};
  bool is_local = false;
};

// A name that can be used at some place.
struct VisibleName {
  std::string name;
  NameKind kind = NameKind::kUnknown;
  std::string detail = {};  // The head of its declaration or its type, if that is known.
  bool is_local = false;
};

struct Token {
  enum class Kind : uint8_t { kName, kKeyword, kNumber, kSymbol, kComment };

  Kind kind;
  uint32_t offset = 0;
  std::string_view text;
};

// Of any text, which the tokens point into. A reserved word is a name, and `::` is one symbol.
SHEEN_API std::vector<Token> Tokenize(std::string_view text);

// Whether a declaration could have this name.
SHEEN_API bool IsValidName(std::string_view name);

// WGSL's types, builtin functions and enumerants.
SHEEN_API std::vector<VisibleName> PredeclaredNames();

enum class WordList : uint8_t {
  kKeywords,
  kAttributes,
  kBuiltinValues,
  kInterpolations,  // Types and samplings.
  kEnableExtensions,
  kLanguageExtensions,
};
SHEEN_API std::vector<std::string_view> WordsOf(WordList list);

}  // namespace sheen
