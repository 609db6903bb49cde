#pragma once

#include <cstdint>
#include <span>

#include "absl/functional/function_ref.h"
#include "spirv/unified1/GLSL.std.450.h"
#include "src/sem/type.h"
#include "src/spirv/assembler.h"
#include "src/spirv/types.h"

namespace sheen::spirv {

struct Place;

// What an instruction of the IR gives. A pointer, a texture or a sampler has a place and no id.
struct Value {
  // So that it can stand in a list of operands.
  operator Word() const { return id; }  // NOLINT(google-explicit-constructor)

  Word id = 0;
  const sem::Type* type = nullptr;
  const Place* place = nullptr;
};

// A core instruction, or one of GLSL.std.450.
struct Operation {
  constexpr Operation() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  constexpr Operation(spv::Op core) : number(static_cast<uint16_t>(core)) {}
  constexpr Operation(GLSLstd450 glsl) : number(static_cast<uint16_t>(glsl)), is_glsl(true) {}
  // NOLINTEND(google-explicit-constructor)

  spv::Op core() const { return static_cast<spv::Op>(number); }

  uint16_t number = 0;
  bool is_glsl = false;
};

// Writes the instructions of functions, one function at a time.
//
// C++ evaluates a call's arguments in any order, so at most one of them may write or declare
// anything. Otherwise the output would depend on the compiler that built Sheen.
class Code {
 public:
  struct Parameter {
    Word id;
    Word type;
  };

  explicit Code(bool keeps_names) : out(keeps_names), types(out) {}

  void StartFunction(Word id, const sem::Type* result, std::span<const Parameter> parameters);
  // Returns from a block that is still open.
  void EndFunction();

  // Whether the last block can take more instructions.
  bool is_open() const { return block_ != 0; }
  Word block() const { return block_; }
  void StartBlock(Word label) {
    body_.Add(spv::OpLabel, {label});
    block_ = label;
  }
  void EndBlock(spv::Op op, Words head = {}, std::span<const Word> tail = {}) {
    body_.Add(op, head, tail);
    block_ = 0;
  }

  // An instruction without a result.
  void Do(spv::Op op, Words head, std::span<const Word> tail = {}) { body_.Add(op, head, tail); }
  // An instruction whose result has a type that WGSL lacks.
  Word Raw(spv::Op op, Word type, std::span<const Word> operands) {
    const Word id = out.NewId();
    body_.Add(op, {type, id}, operands);
    return id;
  }
  Value Apply(Operation operation, const sem::Type* type, std::span<const Word> operands);
  Value Apply(Operation operation, const sem::Type* type, Words operands) {
    return Apply(operation, type, std::span(operands.begin(), operands.size()));
  }
  // For one whose result has the type of `left`.
  Value Binary(Operation operation, Value left, Word right) {
    return Apply(operation, left.type, {left, right});
  }
  // The same, with a u32 constant on the right.
  Value WithU32(Operation operation, Value left, uint32_t right) {
    return Binary(operation, left, U32(right));
  }
  // A pointer to a new variable of the function, with no first value.
  Word Variable(const sem::Type* type);

  Value U32(uint32_t value) { return {types.U32(value), sem::kU32}; }
  // These two give a scalar, or a vector with it in each component.
  Value Integer(const sem::Type* type, int64_t value) {
    return {types.Splat(type, sem::Scalar::Int(value)), type};
  }
  Value Float(const sem::Type* type, double value) {
    return {types.Splat(type, sem::Scalar::Float(value)), type};
  }

  // A component, a column, an element or a member.
  Value Extract(Value composite, uint32_t position);
  // A composite whose part at each position is what `part` gives.
  Value Assemble(const sem::Type* type, absl::FunctionRef<Word(uint32_t)> part);
  // A vector of `width` copies of a scalar. A vector, or a width of 1, gives `value` itself.
  Value Widen(Value value, uint32_t width);
  Value Bitcast(const sem::Type* type, Value value) {
    return value.type == type ? value : Apply(spv::OpBitcast, type, {value});
  }
  Value Saturate(Value value) {
    return Apply(GLSLstd450FClamp, value.type, {value, Float(value.type, 0), Float(value.type, 1)});
  }
  // As WGSL's constructor of that scalar does to a scalar, a vector or a matrix.
  Value Convert(sem::ScalarKind scalar, Value value);

  // Runs `body` for each u32 from `first` that is below `limit`.
  void Repeat(Word first, uint32_t limit, uint32_t step, absl::FunctionRef<void(Value)> body);
  // For the workgroup, over one kind of memory.
  void Barrier(spv::MemorySemanticsMask memory);

  Assembler out;
  Types types;

 private:
  Value FloatToInteger(const sem::Type* type, Value value);

  const sem::Type* result_ = nullptr;
  Word block_ = 0;
  uint32_t local_variables_ = 0;
  Section body_;  // What follows the function's variables.
};

}  // namespace sheen::spirv
