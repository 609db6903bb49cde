#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "src/base/arena.h"
#include "src/base/flat_vector.h"
#include "src/base/id.h"
#include "src/base/name_index.h"
#include "src/sem/program.h"

// A function and all that it uses, as flat lists of typed instructions.
//
// Operations are WGSL's own, but nothing is implicit: each load, store and branch is an
// instruction. Values never change; mutable state lives in variables. No type is abstract.
// Control flow is structured, and written with markers, so that no pass needs to recurse.
namespace sheen::ir {

// An instruction, and the value that it gives.
using ValueId = Id<struct ValueTag>;

enum class Op : uint8_t {
  // These three are in no function's body.
  kConstant,
  kGlobal,  // A pointer to a module-scope variable. Its operand, if any, is the first value.
  kParameter,

  kVariable,  // A pointer to a local, which each execution sets to the operand, or else to zero.
  kLoad,      // (pointer)
  kStore,     // (pointer, value)
  // These two give a pointer if their first operand is one, and a value otherwise.
  kMember,   // (structure)
  kElement,  // (array, matrix or vector; index)

  kSwizzle,    // (vector), of two or more components
  kConstruct,  // (parts...), or the one scalar that fills a vector
  kConvert,    // (scalar, vector or matrix of the same shape)
  kIntrinsic,  // (arguments...) of an operator or a builtin, never of `&&` or `||`
  kCall,       // (arguments...)
  kDiscard,    // The invocation goes on as a helper.

  // These two are for the executor alone.
  kUnknown,  // Ends the run. It stands for a value that needs the override `name`, if that is set.
  kObserve,  // (value), which the source computes or stores at this place

  // kIf ... [kElse ...] kEnd
  kIf,  // (condition)
  kElse,
  // kSwitch {kCase ...} kEnd. No case falls through.
  kSwitch,  // (selector)
  kCase,    // (constants...)
  // kLoop ... kContinuing ... [kBreakIf] kEnd. The second part sees the values of the first.
  kLoop,
  kContinuing,
  kBreakIf,  // (condition)
  kEnd,

  // Only a kElse, a kCase, a kContinuing or a kEnd can follow one of these.
  kBreak,  // Leaves the innermost loop or switch.
  kContinue,
  kReturn,  // ([value])
};

inline constexpr auto kOpNames = IndexNames(
    "constant", "global", "parameter", "variable", "load", "store", "member", "element", "swizzle",
    "construct", "convert", "intrinsic", "call", "discard", "unknown", "observe", "if", "else",
    "switch", "case", "loop", "continuing", "break_if", "end", "break", "continue", "return");
constexpr std::string_view ToText(Op op) { return kOpNames[op]; }

constexpr bool StartsConstruct(Op op) {
  return op == Op::kIf || op == Op::kSwitch || op == Op::kLoop;
}
constexpr bool DividesConstruct(Op op) {
  return op == Op::kElse || op == Op::kCase || op == Op::kContinuing;
}
constexpr bool StartsPart(Op op) { return StartsConstruct(op) || DividesConstruct(op); }
constexpr bool EndsPart(Op op) { return DividesConstruct(op) || op == Op::kEnd; }
constexpr bool IsJump(Op op) {
  return op == Op::kBreak || op == Op::kContinue || op == Op::kReturn;
}
constexpr bool IsControlFlow(Op op) {
  return StartsPart(op) || IsJump(op) || op == Op::kBreakIf || op == Op::kEnd;
}

struct Instruction {
  bool is_pointer() const { return space.has_value(); }
  uint32_t member() const { return DetailOf(Op::kMember); }
  uint32_t callee() const { return DetailOf(Op::kCall); }  // A position in Module::functions.
  sem::OverloadId overload() const { return sem::OverloadId(DetailOf(Op::kIntrinsic)); }
  bool is_default() const { return DetailOf(Op::kCase) != 0; }
  bool observes_store() const { return DetailOf(Op::kObserve) != 0; }
  uint32_t component(uint32_t lane) const { return DetailOf(Op::kSwizzle) >> (8 * lane) & 0xff; }
  uint32_t DetailOf([[maybe_unused]] Op expected) const {
    assert(op == expected);
    return detail;
  }

  Op op = Op::kEnd;
  std::optional<sem::AddressSpace> space = {};  // Of a pointer.
  uint32_t detail = 0;
  const sem::Type* type = nullptr;  // Of the value, or of what it points at. Null if there is none.
  Span span = {};
  ast::DeclId name = {};  // The declaration that names the value, if one does.
  // The indexing expression or the divisor in the source. It is the key of the analysis's facts.
  ast::ExprId subject = {};
  uint32_t first_operand = 0;
  uint32_t operand_count = 0;
};

struct Function {
  const sem::Function* source = nullptr;  // Null for a loop or an expression on its own.
  const sem::Type* result = nullptr;
  std::vector<ValueId> parameters = {};
  std::vector<ValueId> body = {};
};

class Module {
 public:
  explicit Module(const sem::Program& source) : program(source), types(arena_, &source.types) {}

  // Adding an instruction may move the others, and their operands.
  const Instruction& operator[](ValueId id) const { return instructions_[id.index()]; }
  Instruction& operator[](ValueId id) { return instructions_[id.index()]; }
  std::span<const ValueId> OperandsOf(const Instruction& instruction) const {
    return {operands_.data() + instruction.first_operand, instruction.operand_count};
  }
  ValueId Operand(ValueId id, uint32_t position) const { return OperandsOf((*this)[id])[position]; }
  uint32_t size() const { return size_; }

  // None unless `id` is a kConstant.
  sem::Constant ConstantOf(ValueId id) const {
    const Instruction& instruction = (*this)[id];
    return instruction.op == Op::kConstant ? constants_[instruction.detail] : sem::Constant();
  }
  // The declaration of a kGlobal, a kParameter or any other value that has a name.
  const sem::Variable& VariableOf(ValueId id) const {
    return program[program[(*this)[id].name].syntax->As<ast::Variable>()];
  }

  void Reserve(size_t instructions) {
    instructions_.reserve(instructions);
    operands_.reserve(instructions * 2);
  }
  ValueId Add(Instruction instruction, std::span<const ValueId> operands = {}) {
    instruction.first_operand = static_cast<uint32_t>(operands_.size());
    instruction.operand_count = static_cast<uint32_t>(operands.size());
    for (const ValueId operand : operands) operands_.push_back(operand);
    instructions_.push_back(instruction);
    return ValueId(size_++);
  }
  ValueId AddConstant(sem::Constant value) {
    const auto position = static_cast<uint32_t>(constants_.size());
    constants_.push_back(value);
    return Add({.op = Op::kConstant, .detail = position, .type = value.type()});
  }
  // A scalar, or a vector with it in each component.
  ValueId AddSplat(const sem::Type* type, sem::Scalar scalar) {
    const sem::Scalar lanes[] = {scalar, scalar, scalar, scalar};
    return AddConstant(sem::Constant::FromLanes(arena_, type, {lanes, type->rows}));
  }
  void SetOperand(ValueId id, uint32_t position, ValueId operand) {
    assert(position < (*this)[id].operand_count);
    operands_[(*this)[id].first_operand + position] = operand;
  }

 private:
  Arena arena_;
  FlatVector<Instruction> instructions_;
  uint32_t size_ = 0;
  FlatVector<ValueId> operands_;
  FlatVector<sem::Constant> constants_;

 public:
  const sem::Program& program;
  sem::TypeTable types;             // For those that the program lacks.
  std::vector<Function> functions;  // The first is the one that was lowered; it calls the rest.
  std::vector<ValueId> globals;     // Those that the functions use.
};

// By position in the body. For an instruction that starts a part of a construct, the position of
// the one that ends that part.
std::vector<uint32_t> PartEnds(const Module& module, const Function& function);

// The bytes that a view of a buffer needs, with one element in a runtime-sized array.
uint32_t LeastViewSize(const sem::Type* type);

}  // namespace sheen::ir
