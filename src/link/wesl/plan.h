#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/link/wesl/modules.h"

// What goes into the linked text, and how it differs from its source.
namespace sheen::link::wesl {

using GlobalId = Id<struct GlobalTag>;
using LocalId = Id<struct LocalTag>;
using BlockId = Id<struct BlockTag>;

// What a name at module scope means in the linked text.
struct Global {
  // A name is free if no module declares it. It is then valid only if WGSL predeclares it.
  bool is_free() const { return !declared && user != nullptr; }

  std::string_view name;
  Declared declared = {};
  bool is_exposed = false;  // The root declares it or re-exports it.
  // Of a free name: the module that has it, and the file span of its first use there.
  const Module* user = nullptr;
  Span first_use = {};
  GlobalId aliased = {};  // Of an alias, if its type is one name.
};

// A change to a declaration's text. The span is an offset in its file.
struct Edit {
  enum class Kind : uint8_t {
    kCut,
    kGlobal,  // The name of that global.
    kLocal,   // The name of that local.
    kBrace,   // Cut, unless that block keeps its braces.
  };

  Kind kind;
  uint32_t id;
  Span span;
};

struct Plan {
  // Stands for every name whose error has been reported.
  static constexpr GlobalId kUnresolved{0};

  struct KeptItem {
    bool is_kept = false;
    Slice edits;
    GlobalId global;
  };

  Global& operator[](GlobalId id) { return globals[id.index()]; }
  const Global& operator[](GlobalId id) const { return globals[id.index()]; }

  // By module and then by item. Empty for a module of which nothing is kept.
  std::deque<std::vector<KeptItem>> items;
  std::vector<Edit> edits;
  std::vector<Global> globals = {{"unresolved"}};
  std::vector<std::string_view> locals;  // Their names.
  std::vector<bool> keeps_braces;        // By block.
  // Each local that would hide a global, if both had the names that they ask for.
  std::vector<std::pair<LocalId, GlobalId>> captures;
  std::vector<std::pair<Symbol, GlobalId>> root_names;  // The meaning of the root's names.
  std::deque<std::string> made_names;
};

}  // namespace sheen::link::wesl
