#pragma once

#include <cstdint>
#include <vector>

#include "src/base/arena.h"
#include "src/sem/declaration.h"
#include "src/sem/type_table.h"
#include "src/spirv/code.h"

namespace sheen::spirv {

// How a variable's memory is declared.
enum class Layout : uint8_t {
  kPlain,     // With the types of values.
  kExplicit,  // With offsets and strides.
  kWords,     // As an array of words, for a uniform buffer that std140 cannot describe.
  kView,      // The same for a `buffer`, which may be too short for what is read from it.
};

// A pointer. SPIR-V cannot pass one to a part of a variable, nor reinterpret one, so the way to it
// is kept, and written out at each access.
struct Place {
  bool is_in_words() const { return layout == Layout::kWords || layout == Layout::kView; }

  const sem::Type* type = nullptr;
  Word variable = 0;
  spv::StorageClass storage = spv::StorageClassFunction;
  Layout layout = Layout::kPlain;
  bool is_in_block = false;  // Whether the variable is a block around what WGSL declares.
  // What this is a part of, or null for a variable. In words, the array of them.
  const Place* whole = nullptr;
  Value index = {};  // Within `whole`, unless in words.

  // In words, the first byte is the sum of these two.
  Word offset = 0;
  uint32_t fixed_offset = 0;
  // In words, where a runtime-sized type ends. None if that is the end of the variable.
  Word end = 0;
};

// Declares variables, and finds their parts.
class Places {
 public:
  Places(Code& code, const sem::TypeTable& types) : code_(code), types_(arena_, &types) {}

  const Place* Global(const sem::Variable& variable, Word initializer);
  // A variable that no source declares.
  const Place* Private(Value initializer);
  const Place* Local(const sem::Type* type) {
    return Keep({.type = type, .variable = code_.Variable(type)});
  }
  const Place* Keep(const Place& place) { return arena_.New<Place>(place); }

  // A component, a column, an element or a member.
  const Place* Part(const Place* whole, uint32_t position);
  const Place* Element(const Place* whole, Value index);
  // Without a `size`, it goes to the end of the buffer.
  const Place* View(const Place* buffer, const sem::Type* type, Value offset, Word size);

  // Of a place that is not in words.
  Word Pointer(const Place* place);
  Value ArrayLength(const Place* array);
  // These two count bytes from the start of the variable, for a place in words.
  Value StartOf(const Place* place);
  Value EndOf(const Place* place);

  // Lets a barrier over that memory make writes visible to other invocations.
  void MakeCoherent(spv::MemorySemanticsMask memory);

 private:
  const sem::Type* WordsFor(const sem::Variable& variable);
  void DecorateResource(const sem::Variable& variable, Word id);

  Code& code_;
  Arena arena_;
  sem::TypeTable types_;
  std::vector<Word> chain_;
  // The read-write resources that are not yet decorated as coherent.
  std::vector<Word> shared_buffers_;
  std::vector<Word> shared_images_;
};

}  // namespace sheen::spirv
