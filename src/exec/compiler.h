#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/exec/code.h"
#include "src/exec/control_flow.h"
#include "src/exec/resources.h"
#include "src/exec/settings.h"
#include "src/exec/words.h"
#include "src/intrinsics/overload.h"

namespace sheen::exec {

// Turns the functions of a module, which may grow between calls, into steps. What cannot be run
// becomes a step::Refuse, so that it is an error only if it is reached.
class Compiler {
 public:
  Compiler(const ir::Module& module, const Settings& settings, const Resources& resources,
           uint32_t most_registers);

  // Compiles a function of the module and all that it calls, unless that has been done. Gives
  // nothing if its parameters and result alone need too many registers.
  std::optional<Signature> Add(uint32_t function);
  // Registers for a variable outside any function, if there is room.
  std::optional<Register> AddVariable(const sem::Type* type);

  const Code& code() const { return code_; }
  WordCounts& word_counts() { return words_; }

 private:
  // Where a value is, or where a pointer points.
  struct Place {
    bool is_set = false;
    // A load from a variable shares its registers until the variable might change.
    bool is_borrowed = false;
    uint32_t uses_left = 0;
    Register first = kZeroRegister;
    Address address = {};
    Register end = kZeroRegister;  // Holds the offset at which the memory that is in view ends.
    std::optional<uint32_t> known_end = {};
  };

  // compiler.cc
  const Signature& Declare(uint32_t function);
  void CompileFunction(uint32_t function);
  // Gives how many of the instructions it took.
  size_t CompileControl(std::span<const ir::ValueId> rest, Register result, ControlFlow& flow);
  void Compile(ir::ValueId id);
  void Call(ir::ValueId id);
  void Construct(ir::ValueId id);
  void Swizzle(ir::ValueId id);

  uint64_t WordsOf(ir::ValueId id);
  uint64_t WordsOfSignature(const ir::Function& function);
  bool HasRoomFor(ir::ValueId id);
  bool HasRoomFor(uint64_t words) const {
    return code_.first_words.size() + words <= most_registers_;
  }
  Register NewRegisters(uint32_t count);
  Register NewResult(ir::ValueId id);
  Register ConstantRegister(Word word);
  Register ConstantRegisters(sem::Constant value);
  Place& operator[](ir::ValueId id) { return places_[id.index()]; }
  Place& OperandOf(ir::ValueId id, uint32_t position) {
    return (*this)[module_.Operand(id, position)];
  }
  // Gives a place to each constant and module-scope variable among the operands, and counts a use
  // of each. Returns a variable that has no memory here, if there is one.
  ir::ValueId UseOperands(ir::ValueId id);
  void Share(ir::ValueId id, Register first, bool is_borrowed);
  void CopyBorrowedValues();
  void Copy(Register to, Register from, uint32_t count) {
    code_.Add(step::Copy{to, from, count}, count);
  }

  // compile_memory.cc
  bool PlaceGlobal(ir::ValueId id);
  void Variable(ir::ValueId id);
  void Access(ir::ValueId id);
  Register Index(ir::ValueId id, Register base, Register count, uint32_t stride);
  Register LengthOf(const Place& array, const sem::Type* type);
  void Load(ir::ValueId id);
  void Store(ir::ValueId id);
  void Watch(ir::ValueId pointer, bool is_write);
  void PassPointer(const Place& pointer, Register parameter, const sem::Type* pointee);
  void View(ir::ValueId id);
  const Layout* LayoutOf(const sem::Type* type);

  // compile_intrinsics.cc
  void Convert(ir::ValueId id);
  void Intrinsic(ir::ValueId id);
  void Arithmetic(ir::ValueId id, const intrinsics::Overload& overload);
  void ApplyToLanes(ir::ValueId id, resolver::BatchLoop loop);
  void CheckDivisor(ir::ValueId id);
  void CheckFinite(ir::ValueId id);
  Arguments ArgumentsOf(ir::ValueId id);

  const ir::Module& module_;
  const Settings& settings_;
  const Resources& resources_;
  const uint32_t most_registers_;
  Code code_;
  WordCounts words_;
  std::vector<Place> places_;  // By ValueId.
  std::vector<ir::ValueId> borrowed_;
  std::vector<std::optional<Signature>> signatures_;  // By function.
  std::vector<uint32_t> uncompiled_;
  std::unordered_map<Word, Register> scalar_constants_ = {{0, kZeroRegister}};
  std::map<std::pair<const sem::Type*, const void*>, Register> other_constants_;
};

}  // namespace sheen::exec
