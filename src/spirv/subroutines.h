#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <vector>

#include "src/spirv/code.h"
#include "src/spirv/places.h"

namespace sheen::spirv {

// What a subroutine does.
struct Task {
  enum class Kind : uint8_t {
    kFunction,
    kLoad,   // (place), of a large type
    kStore,  // (place, value)
  };

  Kind kind;
  uint32_t function = 0;  // A position in ir::Module::functions.
};

// A function of the SPIR-V module.
struct Subroutine {
  Task task;
  Word id;
  const sem::Type* result;
  std::vector<Code::Parameter> parameters = {};
  std::vector<Value> arguments = {};  // As its body sees them.
};

// Writes calls of subroutines. A place is passed as the indices that lead to it, so a task has one
// subroutine for each variable and each path through it that it is given.
class Subroutines {
 public:
  Subroutines(Code& code, Places& places) : code_(code), places_(places) {}

  Value Call(Task task, const sem::Type* result, std::span<const Value> arguments);
  // The next subroutine whose body is still to be written, or null.
  const Subroutine* TakeUnwritten() { return written_ < all_.size() ? &all_[written_++] : nullptr; }

 private:
  // Adds what is fixed of a place to `key_`, and the rest to `operands_`.
  void Pass(const Place* place);
  // These two add the parameters that match what is passed.
  Word Receive(Subroutine& subroutine, Word type);
  const Place* Receive(Subroutine& subroutine, const Place* place);

  Code& code_;
  Places& places_;
  std::deque<Subroutine> all_;
  size_t written_ = 0;
  std::map<std::vector<uintptr_t>, Word> ids_;
  std::vector<uintptr_t> key_;
  std::vector<Word> operands_;
};

}  // namespace sheen::spirv
