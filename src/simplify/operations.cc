#include "src/simplify/operations.h"

#include <algorithm>
#include <array>
#include <utility>

#include "src/intrinsics/match.h"
#include "src/intrinsics/overload.h"
#include "src/sem/type_table.h"

namespace sheen::simplify {
namespace {

using intrinsics::Builtin;

constexpr std::pair<Builtin, Op> kBuiltinOps[] = {
    {Builtin::kAbs, Op::kAbs},
    {Builtin::kMin, Op::kMin},
    {Builtin::kMax, Op::kMax},
    {Builtin::kClamp, Op::kClamp},
    {Builtin::kSaturate, Op::kSaturate},
    {Builtin::kSelect, Op::kSelect},
    {Builtin::kSign, Op::kSign},
    {Builtin::kFloor, Op::kFloor},
    {Builtin::kCeil, Op::kCeil},
    {Builtin::kRound, Op::kRound},
    {Builtin::kTrunc, Op::kTrunc},
    {Builtin::kFract, Op::kFract},
    {Builtin::kSqrt, Op::kSqrt},
    {Builtin::kStep, Op::kStep},
    {Builtin::kFma, Op::kFma},
    {Builtin::kSin, Op::kSinOrCos},
    {Builtin::kCos, Op::kSinOrCos},
    {Builtin::kCountOneBits, Op::kCountOneBits},
    {Builtin::kCountLeadingZeros, Op::kCountLeadingZeros},
    {Builtin::kCountTrailingZeros, Op::kCountTrailingZeros},
    {Builtin::kFirstLeadingBit, Op::kFirstLeadingBit},
    {Builtin::kFirstTrailingBit, Op::kFirstTrailingBit},
    {Builtin::kReverseBits, Op::kReverseBits},
    {Builtin::kExtractBits, Op::kExtractBits},
    {Builtin::kInsertBits, Op::kInsertBits},
    {Builtin::kAll, Op::kAll},
    {Builtin::kAny, Op::kAny},
    {Builtin::kDot, Op::kDot},
    {Builtin::kBitcast, Op::kBitcast},
    {Builtin::kUnpack4x8Unorm, Op::kUnpackUnorm},
    {Builtin::kUnpack2x16Unorm, Op::kUnpackUnorm},
    {Builtin::kUnpack4x8Snorm, Op::kUnpackSnorm},
    {Builtin::kUnpack2x16Snorm, Op::kUnpackSnorm},
    {Builtin::kUnpack4xI8, Op::kUnpackBytes},
    {Builtin::kUnpack4xU8, Op::kUnpackBytes},
};

constexpr auto kOpOfBuiltin = [] {
  std::array<Op, 256> ops{};
  ops.fill(Op::kOtherBuiltin);
  for (const auto& [builtin, op] : kBuiltinOps) ops[static_cast<size_t>(builtin)] = op;
  return ops;
}();

}  // namespace

Operation CallOperation(sem::OverloadId overload, const sem::Type* type, Values arguments) {
  const auto builtin = static_cast<uint32_t>(intrinsics::GetOverload(overload).builtin);
  return {kOpOfBuiltin[builtin], overload, builtin, type, arguments};
}

Operation ConstructOperation(const Graph& graph, const sem::Type* type, Values arguments) {
  const sem::Type* from = arguments.size() == 1 ? graph[arguments[0]].type : type;
  const bool converts = from != type && sem::IsConversion(from, type);
  return {.op = converts ? Op::kConvert : Op::kConstruct, .type = type, .operands = arguments};
}

Operation SwizzleOperation(const Graph& graph, const ValueId& vector, sem::Swizzle swizzle) {
  return {.op = Op::kSwizzle,
          .detail = PackSwizzle(swizzle),
          .type = sem::VectorType(graph[vector].type->scalar, swizzle.count),
          .operands = {&vector, 1}};
}

std::optional<Operation> MatchOperation(const Graph& graph, Op op, Values operands) {
  std::array<const sem::Type*, intrinsics::kMaxParameters> types{};
  std::ranges::transform(operands, types.begin(), [&](ValueId id) { return graph[id].type; });
  const intrinsics::CallTypes call = {.arguments = {types.data(), operands.size()}};
  intrinsics::Match match;
  if (IsOperator(op)) {
    if (!intrinsics::MatchOperator(ToOperator(op), call, match)) return std::nullopt;
    return Operation{op, match.overload, 0, match.result, operands};
  }
  const Builtin builtin =
      std::ranges::find(kBuiltinOps, op, &std::pair<Builtin, Op>::second)->first;
  Arena arena;
  sem::TypeTable table(arena);
  if (!intrinsics::MatchBuiltin(builtin, call, table, match)) return std::nullopt;
  return CallOperation(match.overload, match.result, operands);
}

sem::Constant Evaluate(resolver::ConstEval& evaluator, const Operation& operation,
                       std::span<const sem::Constant> arguments) {
  switch (operation.op) {
    case Op::kConstruct:
      if (arguments.size() == 1 && arguments[0].type() == operation.type) return arguments[0];
      return evaluator.Construct(operation.type, arguments);
    case Op::kConvert:
      return evaluator.Convert(operation.type, arguments[0]);
    case Op::kSwizzle:
      return evaluator.Swizzle(arguments[0], operation.swizzle());
    case Op::kMember:
      return evaluator.Member(arguments[0], operation.member());
    case Op::kIndex:
      return evaluator.Index(arguments[0], arguments[1]);
    default:
      return intrinsics::GetOverload(operation.overload)
          .Evaluate(evaluator, operation.type, arguments);
  }
}

}  // namespace sheen::simplify
