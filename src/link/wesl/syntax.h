#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/base/id.h"
#include "src/base/symbols.h"
#include "src/link/file.h"

// What linking needs to know of a WESL file, whatever the conditions. It is not a syntax tree: the
// WGSL in the file is only skimmed for names and scopes, and the parser later judges the linked
// text. Spans here are offsets in the file.
namespace sheen::link::wesl {

using ItemId = Id<struct ItemTag>;
using ImportId = Id<struct ImportTag>;
using SegmentId = Id<struct SegmentTag>;
using GuardId = Id<struct GuardTag>;

// Some consecutive elements of a vector.
struct Slice {
  template <typename T>
  std::span<const T> Of(const std::vector<T>& all) const {
    return std::span(all).subspan(begin, end - begin);
  }

  uint32_t begin = 0;
  uint32_t end = 0;
};

// A name in a path. The paths of `import a::{b, c}` share their first.
struct Segment {
  Symbol name;
  Span span;
  SegmentId parent;
};

// One name that an import statement binds, or one wildcard.
struct Import {
  SegmentId path;  // For a wildcard, the module.
  Symbol name;     // None for a wildcard.
  Span span;       // Of the name or the '*'.
  ItemId item;
};

// A condition is a list of these, in postfix order.
struct Term {
  enum class Kind : uint8_t { kName, kTrue, kFalse, kNot, kAnd, kOr };

  Kind kind;
  Symbol name = {};
};

// An `@if`, `@elif` or `@else`.
struct Guard {
  Span attribute;
  Slice condition;   // Empty for `@else`.
  GuardId previous;  // In its chain.
  // Within a declaration: all that it guards, and the step after that.
  Span node = {};
  uint32_t next_step = 0;
};

// A `diagnostic` directive or attribute.
struct Filter {
  Span span;  // From the word `diagnostic` to the ')'.
  std::string_view severity;
  std::string_view rule;
};

// The rules that WESL adds to WGSL's.
inline constexpr std::string_view kUnsupportedWildcard = "unsupported_wildcard";
inline constexpr std::string_view kCrossPackageWildcard = "cross_package_wildcard";
inline constexpr std::string_view kWildcardShadow = "wildcard_shadow";
inline constexpr std::string_view kBuiltinShadow = "builtin_shadow";

inline bool IsWeslRule(std::string_view rule) {
  return rule == kUnsupportedWildcard || rule == kCrossPackageWildcard || rule == kWildcardShadow ||
         rule == kBuiltinShadow;
}

// One event that matters to linking. A declaration is a list of these, in the order of its text.
struct Step {
  enum class Kind : uint8_t {
    kName,        // A bare name, or the declaration's own. `id` is its symbol.
    kPath,        // `id` is its last segment.
    kLocal,       // The name of a parameter or a local. `id` is its symbol.
    kBindLocals,  // Those that were just named come into scope.
    kOpenScope,
    kCloseScope,
    kGuard,  // Comes before the steps of what it guards. `id` is the guard.
    kOpenGuardedBlock,
    kCloseGuardedBlock,
    kCut,      // Text that is WESL's alone.
    kFeature,  // A name in `enable` or `requires`.
  };

  Kind kind;
  uint32_t id = 0;
  Span span = {};
};

enum class Visibility : uint8_t { kPrivate, kPackage, kPublic };

enum class ItemKind : uint8_t {
  kImport,
  kWildcardable,
  kOpenBlock,
  kCloseBlock,
  kWeslFilter,
  kFilter,
  kEnable,
  kRequires,
  kAssertion,
  kJunk,  // Text that is left for the parser to refuse.
  kAlias,
  kStruct,
  kConst,
  kOverride,
  kVar,
  kResource,
  kFunction,
  kEntryPoint,
};

// Anything at module scope.
struct Item {
  // Whether it has no counterpart in WGSL.
  bool is_wesl_only() const {
    using enum ItemKind;
    return kind == kImport || kind == kWildcardable || kind == kOpenBlock || kind == kCloseBlock ||
           kind == kWeslFilter;
  }
  bool is_directive() const {
    return kind == ItemKind::kFilter || kind == ItemKind::kEnable || kind == ItemKind::kRequires;
  }
  bool is_function() const { return kind == ItemKind::kFunction || kind == ItemKind::kEntryPoint; }
  // Whether a host may know it by name.
  bool is_interface() const {
    return kind == ItemKind::kOverride || kind == ItemKind::kResource ||
           kind == ItemKind::kEntryPoint;
  }

  ItemKind kind = ItemKind::kJunk;
  Visibility visibility = Visibility::kPackage;
  // Whether it is sure to have a syntax error, which should be reported even if nothing uses it.
  bool is_broken = false;
  Span span;   // Its tokens.
  Span lines;  // With the comments just above it, and the rest of its last line.
  Symbol name;
  Span name_span;
  GuardId guard;
  ItemId block_end;  // Of a kOpenBlock.
  Slice steps;
  Slice filters;
  Slice imports;
};

struct Syntax {
  static constexpr CacheSlot kCacheSlot = CacheSlot::kWeslModule;

  explicit Syntax(const File& file);

  const Item& operator[](ItemId id) const { return items[id.index()]; }
  const Import& operator[](ImportId id) const { return imports[id.index()]; }
  const Segment& operator[](SegmentId id) const { return segments[id.index()]; }
  const Guard& operator[](GuardId id) const { return guards[id.index()]; }
  std::string_view operator[](Symbol symbol) const { return symbols.Name(symbol); }

  bool IsSamePath(SegmentId a, SegmentId b) const {
    while (a && b && (*this)[a].name == (*this)[b].name) {
      a = (*this)[a].parent;
      b = (*this)[b].parent;
    }
    return !a && !b;
  }

  SymbolTable symbols;  // Every word.
  std::vector<Item> items;
  std::vector<Import> imports;
  std::vector<Segment> segments;
  std::vector<Guard> guards;
  std::vector<Term> terms;
  std::vector<Filter> filters;
  std::vector<Step> steps;
  std::vector<Span> licences;  // Runs of comments, in order.
  // The names in conditions, and after `constants::`.
  std::unordered_set<std::string_view> tested;
  bool says_public = false;

  std::vector<diag::Diagnostic> errors;
  // The first missing '}'. Its item is taken to end where the next begins.
  std::vector<diag::Diagnostic> brace_error;
  ItemId item_without_brace;
  bool has_broken_import = false;
  bool is_unreadable = false;  // Whether an error ended the scan early.
};

// The index that the next element of `all` will have.
template <typename T>
uint32_t NextIndex(const std::vector<T>& all) {
  return static_cast<uint32_t>(all.size());
}

}  // namespace sheen::link::wesl
