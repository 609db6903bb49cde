#pragma once

#include <cstdint>
#include <vector>

#include "src/spirv/code.h"
#include "src/spirv/places.h"
#include "src/spirv/subroutines.h"

namespace sheen::spirv {

// Reads and writes places. A buffer's types are not those of values, and its padding must be left
// alone, so it is copied part by part.
class Memory {
 public:
  Memory(Code& code, Places& places, Subroutines& subroutines)
      : code_(code), places_(places), subroutines_(subroutines) {}

  Value Load(const Place* place);
  void Store(const Place* place, Value value);
  // The body of a subroutine that one of those two has called.
  void WriteCopy(const Subroutine& subroutine);

  // Each of a workgroup's `size` invocations zeroes its share of the variable. `index` is its own.
  void Clear(const Place* variable, Word index, uint32_t size);
  // The scope of an atomic operation on `place`.
  Word ScopeOf(const Place* place);

 private:
  struct Clearing {
    const Place* variable;
    Word index;
    uint32_t size;
    std::vector<uint32_t> members = {};  // The one that is taken of each structure on the way.
  };

  Value LoadParts(const Place* place);
  void StoreParts(const Place* place, Value value);
  // Of a scalar in words.
  Value LoadFromWord(const Place* place);
  void StoreInWord(const Place* place, Value value);
  Word WordHolding(const Place* scalar);
  Value BitOffsetOf(const Place* scalar);
  // Zeroes the `count` parts of that type that `clearing` leads to.
  void ClearParts(Clearing& clearing, const sem::Type* type, uint32_t count);

  Code& code_;
  Places& places_;
  Subroutines& subroutines_;
};

}  // namespace sheen::spirv
