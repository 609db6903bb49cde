#include <algorithm>
#include <array>

#include "src/simplify/facts/builtin_ranges.h"
#include "src/simplify/facts/int_transfer.h"
#include "src/simplify/facts/transfer.h"
#include "src/simplify/knowledge/knowledge.h"
#include "src/simplify/operations.h"

namespace sheen::simplify {
namespace {

// How many lanewise operations the facts of one lane are followed through.
constexpr int kLaneLevels = 3;
constexpr size_t kMaxCombinations = 16;
constexpr int64_t kMaxElementsJoined = 64;

// Whether every GPU gives the result that ConstEval does, but for the direction of rounding.
bool IsExactOnFloats(Op op) {
  using enum Op;
  return (kExactBuiltins | OpSet{kNegate, kAdd, kSubtract, kMultiply, kConvert}).Has(op);
}

Facts Unpacked(const Node& node) {
  const sem::ScalarKind kind = node.type->scalar;
  if (node.op != Op::kUnpackBytes) {
    return Facts::Of(kind, FloatFacts{node.op == Op::kUnpackUnorm ? 0.0 : -1.0, 1, false});
  }
  const IntType byte = {8, kind == sem::ScalarKind::kI32};
  return Facts::Between(node.type, byte.min(), byte.max());
}

}  // namespace

bool Knowledge::HasTransfer(const Node& node) {
  if (node.op == Op::kOtherBuiltin && !HasKnownRange(node.builtin())) return false;
  return !node.operands.empty() && node.op != Op::kMember &&
         FactKind(node.type) != sem::ScalarKind::kNone;
}

Facts Knowledge::Derive(const Node& node, int depth) {
  if (IsComparison(node.op)) {
    return Facts::Of(Truth(node.op, Compare(node.operands[0], node.operands[1], depth)));
  }
  if (IsLanewise(node.op) || node.op == Op::kBitcast || node.op == Op::kOtherBuiltin) {
    std::array<Facts, kMaxLanewiseOperands> operands;
    for (size_t i = 0; i < node.operands.size(); ++i) operands[i] = Get(node.operands[i], depth);
    const std::span<Facts> facts(operands.data(), node.operands.size());
    if (node.op != Op::kOtherBuiltin) return DeriveLanewise(node, facts);
    return BuiltinRange(node.builtin(), node.type, graph_[node.operands[0]].type->rows, facts);
  }
  Facts facts = Facts::Impossible(node.type);
  switch (node.op) {
    case Op::kConstruct:
      for (const ValueId part : node.operands) facts = Join(facts, Get(part, depth));
      return facts;
    case Op::kSwizzle:
      for (uint32_t i = 0; i < node.type->rows; ++i) {
        const uint32_t lane = node.swizzle().components[i];
        facts = Join(facts, DeriveLane(node.operands[0], lane, depth, kLaneLevels));
      }
      return facts;
    case Op::kIndex:
      return DeriveElement(node, depth);
    case Op::kAll:
    case Op::kAny:
    case Op::kDot:
      return DeriveReduction(node, depth);
    default:
      return Unpacked(node);
  }
}

Facts Knowledge::DeriveLanewise(const Node& node, std::span<Facts> operands) {
  const sem::ScalarKind kind = node.type->scalar;
  if (node.op == Op::kMultiply) {
    if (graph_.InvolvesMatrix(node)) return Facts::Any(node.type);
    // A square is the square of a magnitude, even if it wraps.
    if (graph_.AreSame(node.operands[0], node.operands[1]) && !operands[0].set.is_known()) {
      operands[0] = operands[1] = Transfer(Op::kAbs, kind, operands.first(1));
    }
  }
  const Facts facts = Transfer(node.op, kind, operands);
  if (facts.constant() || node.op == Op::kSelect || node.op == Op::kBitcast) return facts;
  const auto has_set = [](const Facts& operand) { return operand.set.is_known(); };
  if (!std::ranges::all_of(operands, has_set)) return facts;
  return Meet(facts, DeriveFromSets(node, operands));
}

// Evaluates the operation on each combination of the constants that its operands can be.
Facts Knowledge::DeriveFromSets(const Node& node, std::span<const Facts> operands) {
  size_t combinations = 1;
  for (const Facts& operand : operands) combinations *= operand.set.values().size();
  if (combinations > kMaxCombinations || (operands[0].is_float() && !IsExactOnFloats(node.op))) {
    return Facts::Any(node.type);
  }
  Operation lane = node;
  lane.type = sem::ScalarType(node.type->scalar);
  Facts facts = Facts::Impossible(node.type);
  for (size_t combination = 0; combination < combinations; ++combination) {
    std::array<sem::Constant, kMaxLanewiseOperands> arguments;
    for (size_t i = 0, rest = combination; i < operands.size(); ++i) {
      const auto values = operands[i].set.values();
      arguments[i] = sem::Constant::FromScalar(sem::ScalarType(operands[i].kind),
                                               values[rest % values.size()]);
      rest /= values.size();
    }
    const sem::Constant result = Evaluate(evaluator_, lane, {arguments.data(), operands.size()});
    if (!result) return Facts::Any(node.type);
    facts = Join(facts, Facts::Of(result));
  }
  return facts;
}

Facts Knowledge::DeriveLane(ValueId vector, uint32_t lane, int depth, int levels) {
  const Graph::LaneSource source = graph_.TraceLane(vector, lane);
  const Node& node = graph_[source.value];
  if (node.type->is_scalar()) return Get(source.value, depth);
  if (node.op == Op::kConstant) return Facts::Of(node.constant().element(source.lane));

  Facts facts = Get(source.value, depth);
  if (source.value != vector) facts = Meet(facts, Get(vector, depth));
  if (const ValueId named = graph_.FindLane(source)) {
    const uint32_t base = EntryOf(named).base;
    if (node.op == Op::kOpaque && base < kNothingKnown) facts = Meet(facts, base_[base]);
    if (depth != kBase) facts = WithAssumption(named, facts);
  }
  if (levels == 0 || !IsLanewise(node.op) || graph_.InvolvesMatrix(node)) return facts;
  // Lanes of floats rarely differ in what is known of them, and are most of a shader.
  if (facts.is_float() && facts.is_any()) return facts;
  std::array<Facts, kMaxLanewiseOperands> operands;
  for (size_t i = 0; i < node.operands.size(); ++i) {
    operands[i] = DeriveLane(node.operands[i], source.lane, depth, levels - 1);
  }
  return Meet(facts, DeriveLanewise(node, {operands.data(), node.operands.size()}));
}

// An index that is out of range may give any value.
Facts Knowledge::DeriveElement(const Node& node, int depth) {
  const Node& base = graph_[node.operands[0]];
  const Facts index = Get(node.operands[1], depth);
  const IntFacts& range = index.integer;
  if (!index.is_integer() || range.min < 0 || range.max >= base.type->count) {
    return Facts::Any(node.type);
  }
  if (base.type->is_vector()) return Get(node.operands[0], depth);
  if (base.op != Op::kConstant || range.max - range.min >= kMaxElementsJoined) {
    return Facts::Any(node.type);
  }
  Facts facts = Facts::Impossible(node.type);
  for (int64_t i = range.min; i <= range.max; ++i) {
    if (!index.Allows(sem::Scalar::Int(i))) continue;
    facts = Join(facts, Facts::Of(base.constant().element(static_cast<uint32_t>(i))));
  }
  return facts;
}

Facts Knowledge::DeriveReduction(const Node& node, int depth) {
  const sem::ScalarKind kind = node.type->scalar;
  const Op combine = node.op == Op::kDot ? Op::kAdd : node.op == Op::kAll ? Op::kAnd : Op::kOr;
  const auto lane_of = [&](size_t position, uint32_t lane) {
    return DeriveLane(node.operands[position], lane, depth, kLaneLevels);
  };
  Facts total;
  for (uint32_t lane = 0; lane < graph_[node.operands[0]].type->rows; ++lane) {
    Facts term = lane_of(0, lane);
    if (node.op == Op::kDot)
      term = Transfer(Op::kMultiply, kind, std::array{term, lane_of(1, lane)});
    total = lane == 0 ? term : Transfer(combine, kind, std::array{total, term});
    if (node.op == Op::kDot && total.is_any()) break;
  }
  return total;
}

}  // namespace sheen::simplify
