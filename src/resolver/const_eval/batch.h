#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "src/resolver/const_eval/const_eval.h"

// ConstEval's commonest operations as loops over many invocations, which compilers turn into vector
// instructions. They give what ConstEval gives under Semantics::kExecution, but for the bits of a
// NaN. The caller holds a ScopedFloatEnvironment.
namespace sheen::resolver {

// A concrete scalar, as sem::BitsOf gives it.
using Word = uint32_t;

// A loop's count is a multiple of this.
inline constexpr uint32_t kBatchBlock = 8;

// Computes one lane of a result from the same lane of up to three arguments. Each points at a word
// for each invocation. The result overlaps no argument.
using BatchLoop = void (*)(Word* result, const Word* a, const Word* b, const Word* c, size_t count);

// `kind` is the scalar of the first argument, and `second` the value of the second one, if all
// invocations have the same. Null if the operation has no such loop.
BatchLoop FindBatchLoop(ConstEval::Evaluator operation, sem::ScalarKind kind,
                        std::optional<Word> second = {});
BatchLoop FindConversionLoop(sem::ScalarKind from, sem::ScalarKind to);

// The arguments and result of a formula such as `dot`, whose lanes lie `stride` words apart.
struct FormulaBatch {
  std::array<const sem::Type*, 3> types;
  std::array<const Word*, 3> arguments;
  const sem::Type* result_type;
  Word* result;
  size_t stride;
  size_t count;
};

// A NaN, which stands for a result that ConstEval itself must compute.
inline constexpr Word kUnsettled = ~Word{0};

// Estimates a formula in doubles, which nearly always settles how the exact result rounds. Returns
// false if it wrote kUnsettled anywhere.
using FormulaLoop = bool (*)(const FormulaBatch& batch);

// Null if the operation has no such loop.
FormulaLoop FindFormulaLoop(ConstEval::Evaluator operation, sem::ScalarKind kind);

}  // namespace sheen::resolver
