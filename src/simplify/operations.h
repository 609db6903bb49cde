#pragma once

#include <optional>
#include <span>

#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/constant.h"
#include "src/simplify/graph.h"

// Where the graph's operations meet the intrinsic table and ConstEval.
namespace sheen::simplify {

// A call of a @const builtin.
Operation CallOperation(sem::OverloadId overload, const sem::Type* type, Values arguments);
// A value constructor, which is a kConvert if it changes only the scalar type of its argument.
Operation ConstructOperation(const Graph& graph, const sem::Type* type, Values arguments);
Operation SwizzleOperation(const Graph& graph, const ValueId& vector, sem::Swizzle swizzle);

// An operator or a lanewise builtin on these operands, if there is an overload for them.
std::optional<Operation> MatchOperation(const Graph& graph, Op op, Values operands);

// Empty if the operation has no result on these arguments. That of a lanewise operation may also
// be asked for one lane, with scalars for its type and its arguments.
sem::Constant Evaluate(resolver::ConstEval& evaluator, const Operation& operation,
                       std::span<const sem::Constant> arguments);

}  // namespace sheen::simplify
