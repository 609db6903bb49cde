#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "src/ast/operator.h"
#include "src/base/enum_set.h"
#include "src/base/features.h"
#include "src/intrinsics/builtin.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/expression.h"

namespace sheen::intrinsics {

using resolver::ConstEval;

inline constexpr size_t kMaxParameters = 7;

// Why a call must be in uniform control flow, if it must.
enum class Collective : uint8_t { kNone, kDerivative, kSubgroup, kBarrier };

enum class ResultUniformity : uint8_t {
  kOfArguments,     // A pointer argument counts by where it points, not by what is stored there.
  kWithinSubgroup,  // As kOfArguments at subgroup scope; otherwise it may be non-uniform.
  kNonUniform,
};

// One row of the intrinsic table.
struct Overload {
  bool is_operator() const { return builtin == Builtin::kNone; }

  // Has `eval` compute a call of a @const overload. The arguments have the parameters' types.
  sem::Constant Evaluate(ConstEval& eval, const sem::Type* result, ConstEval::Args args) const {
    assert(evaluate != nullptr);
    eval.NameOperation(name);
    return (eval.*evaluate)(result, args);
  }
  // Whether the arguments that are known break no rule.
  bool Check(ConstEval& eval, ConstEval::Parameters parameters, ConstEval::Args args) const {
    eval.NameOperation(name);
    return check == nullptr || (eval.*check)(parameters, args);
  }

  std::string_view name = {};               // A builtin's name, or an operator's symbol.
  Builtin builtin = Builtin::kNone;         // Builtin::kNone for an operator.
  ast::Operator op = {};                    // Of an operator.
  ConstEval::Evaluator evaluate = nullptr;  // Null unless the overload is @const.
  ConstEval::PartialCheck check = nullptr;  // Null for most.
  EnumSet<sem::ShaderStage, uint8_t> stages = {
      sem::ShaderStage::kVertex, sem::ShaderStage::kFragment, sem::ShaderStage::kCompute};
  std::optional<Feature> feature = {};
  bool must_use = true;
  // A bit for each argument that must be a const-expression. A call may leave the last one out.
  uint8_t const_parameters = 0;

  Collective collective = Collective::kNone;
  // A bit for each argument that must be uniform, under the same rule as the call.
  uint8_t uniform_parameters = 0;
  ResultUniformity result_uniformity = ResultUniformity::kOfArguments;

  // What the call does to the memory that its first argument, a pointer, points at.
  bool reads_pointee = false;
  bool writes_pointee = false;
  // Whether the call writes memory or synchronises, and so must stay even if its result is unused.
  bool has_side_effects = false;
};

const Overload& GetOverload(sem::OverloadId id);

// The position of the parameter that builtins.def calls `name`, such as "level", if the overload
// has one. A call may leave out an optional one.
std::optional<size_t> PositionOf(sem::OverloadId id, std::string_view name);

}  // namespace sheen::intrinsics
