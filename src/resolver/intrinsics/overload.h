#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "src/ast/operator.h"
#include "src/base/enum_set.h"
#include "src/base/features.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/resolver/intrinsics/builtin.h"
#include "src/sem/expression.h"

namespace sheen::resolver {

inline constexpr size_t kMaxParameters = 7;

// One row of the intrinsic table.
struct Overload {
  Builtin builtin;                // Builtin::kNone for an operator.
  ConstEval::Evaluator evaluate;  // Null unless the overload is @const.
  ConstEval::PartialCheck check;  // Null for most.
  EnumSet<sem::ShaderStage, uint8_t> stages;
  std::optional<Feature> feature;
  bool must_use;
  uint8_t const_parameters;  // A bit for each argument that must be a const-expression.
};

const Overload& GetOverload(sem::OverloadId id);

}  // namespace sheen::resolver
