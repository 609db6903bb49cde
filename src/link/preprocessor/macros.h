#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/link/preprocessor/tokens.h"

namespace sheen::link {

struct Macro {
  static constexpr uint32_t kNoParameter = UINT32_MAX;
  struct Part {
    MacroToken token;
    uint32_t parameter = kNoParameter;
  };

  Span name;
  bool takes_arguments = false;
  uint32_t parameter_count = 0;
  std::vector<Part> body;
  bool is_expanding = false;
};

// The macros that are defined at this point.
class Macros {
 public:
  // Starts with the link's conditions.
  Macros(Context& context, ErrorReporter& reporter);

  // `operands` are those of a `#define`, and start with a word.
  void Define(std::span<const MacroToken> operands);
  void Undefine(std::string_view name);

  // Null if it is not defined. A macro outlasts its `#undef`.
  Macro* Find(std::string_view name) {
    return (lengths_[static_cast<uint8_t>(name[0])] & LengthBit(name)) != 0 ? Search(name)
                                                                            : nullptr;
  }

  // Changes whenever a definition does.
  uint32_t version() const { return version_; }

 private:
  struct Entry {
    Macro* macro = nullptr;
    const Condition* condition = nullptr;  // Wins over any `#define`.
    bool is_defined = false;
  };

  static uint64_t LengthBit(std::string_view name) { return uint64_t{1} << name.size() % 64; }
  Entry& EntryFor(std::string_view name);
  Macro* Search(std::string_view name);
  // Takes the list in parentheses from the front of `operands`.
  std::unordered_map<std::string_view, uint32_t> TakeParameters(
      std::span<const MacroToken>& operands);

  Context& context_;
  ErrorReporter& reporter_;
  std::deque<Macro> macros_;
  std::unordered_map<std::string_view, Entry> entries_;
  // For each first byte, the lengths of macros' names. Most words are turned away by this alone.
  std::array<uint64_t, 256> lengths_ = {};
  uint32_t version_ = 0;
};

}  // namespace sheen::link
