#include "test/simplify/random_values.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "src/sem/rounding.h"
#include "src/simplify/operations.h"
#include "test/simplify/reference.h"

namespace sheen::simplify {
namespace {

using enum Op;

// Those that have many rules come more than once.
constexpr Op kRandomOps[] = {
    kAdd,        kAdd,       kAdd,       kSubtract, kSubtract,  kMultiply, kMultiply, kDivide,
    kDivide,     kRemainder, kRemainder, kAnd,      kAnd,       kOr,       kXor,      kShiftLeft,
    kShiftRight, kMin,       kMin,       kMax,      kMax,       kClamp,    kSelect,   kSelect,
    kConvert,    kConvert,   kSwizzle,   kSwizzle,  kConstruct, kIndex,    kDot,
};
constexpr Op kConditionOps[] = {kEqual,     kNotEqual,     kLess, kLessEqual,
                                kGreater,   kGreaterEqual, kNot,  kLogicalAnd,
                                kLogicalOr, kAll,          kAny};

size_t ArityOf(Op op) {
  if (op == kInsertBits) return 4;
  if (op == kClamp || op == kSelect || op == kFma || op == kExtractBits) return 3;
  return (op >= kAdd && op <= kLogicalOr) || op == kMin || op == kMax || op == kStep || op == kDot
             ? 2
             : 1;
}

// The type of an operand of an operation on `subject`.
const sem::Type* OperandType(Op op, size_t position, const sem::Type* subject) {
  if (op == kLogicalAnd || op == kLogicalOr) return sem::kBool;
  if (op == kNot || op == kAll || op == kAny || (op == kSelect && position == 2)) {
    return sem::WithScalar(subject, sem::ScalarKind::kBool);
  }
  if (IsShift(op) && position == 1) return sem::WithScalar(subject, sem::ScalarKind::kU32);
  const bool is_range = (op == kExtractBits || op == kInsertBits) && position + 2 >= ArityOf(op);
  return is_range ? sem::kU32 : subject;
}

}  // namespace

RandomValues::RandomValues(uint64_t seed, Options options)
    : options_(options),
      random_(seed),
      evaluator_(arena_, resolver::ConstEval::Semantics::kRuntime),
      simplifier_(arena_, options.effort) {
  simplifier_.Reset(/*finite_math=*/options.floats && Below(4) == 0);
  favourite_type_ = RandomType();
  for (int i = 0; i < 3; ++i) {
    const sem::Type* type = RandomType();
    variables_.push_back({simplifier_.Opaque(type), RandomConstant(type)});
    computed_.push_back(variables_.back().actual);
  }
  items_ = variables_;
}

RandomValues::Item RandomValues::AddOperation() {
  while (true) {
    const Op op = Below(4) == 0 ? static_cast<Op>(Below(static_cast<uint64_t>(kBitcast)))
                                : kRandomOps[Below(std::size(kRandomOps))];
    if (const auto item = TryOperation(op)) return *item;
  }
}

RandomValues::Item RandomValues::AddCondition() {
  while (true) {
    const auto item = TryOperation(kConditionOps[Below(std::size(kConditionOps))]);
    if (item && item->actual.type() == sem::kBool) return *item;
  }
}

std::optional<RandomValues::Item> RandomValues::TryOperation(Op op) {
  const Graph& graph = simplifier_.graph();
  const sem::Type* subject = RandomType();
  std::vector<Item> operands;
  std::vector<ValueId> ids;
  const auto add = [&](const sem::Type* type) {
    operands.push_back(Pick(type));
    ids.push_back(operands.back().value);
  };
  if (op == kConvert) {
    add(subject);
    return Finish(ConstructOperation(graph, sem::WithScalar(subject, RandomType()->scalar), ids),
                  operands);
  }
  if (op >= kConstant && op <= kIndex) {
    if (!subject->is_vector()) return std::nullopt;
    add(op == kConstruct ? subject->element : subject);
    if (op == kConstruct) {
      if (Below(3) != 0) add(subject->element);
      return Finish(ConstructOperation(graph, subject, ids), operands);
    }
    if (op == kIndex) {
      add(sem::kU32);
      return Finish({.op = kIndex, .type = subject->element, .operands = ids}, operands);
    }
    const auto below = [&](uint64_t limit) { return static_cast<uint8_t>(Below(limit)); };
    const sem::Swizzle swizzle = {static_cast<uint8_t>(below(2) + 1), {below(2), below(2)}};
    return Finish(SwizzleOperation(graph, ids[0], swizzle), operands);
  }
  if (op > kComplement && op < kAdd) return std::nullopt;
  for (size_t i = 0; i < ArityOf(op); ++i) {
    const sem::Type* type = OperandType(op, i, subject);
    add(type->is_vector() && Below(5) == 0 ? type->element : type);
  }
  const auto operation = MatchOperation(graph, op, ids);
  return operation ? Finish(*operation, operands) : std::nullopt;
}

std::optional<RandomValues::Item> RandomValues::Finish(const Operation& operation,
                                                       const std::vector<Item>& operands) {
  std::vector<sem::Constant> arguments;
  for (const Item& operand : operands) arguments.push_back(operand.actual);
  const sem::Constant actual = Evaluate(evaluator_, operation, arguments);
  if (!actual) return std::nullopt;
  return items_.emplace_back(Item{simplifier_.Apply(operation).value, actual});
}

// Recent values are likeliest, so that operations nest and share operands as rules expect.
RandomValues::Item RandomValues::Pick(const sem::Type* type) {
  for (size_t i = Below(4) == 0 ? 0 : items_.size(); i-- > 0;) {
    if (items_[i].actual.type() == type && Below(5) < 2) return items_[i];
  }
  const Item& variable = variables_[Below(variables_.size())];
  if (variable.actual.type() == type && Below(2) == 0) return variable;
  const sem::Constant constant = RandomConstant(type);
  return {simplifier_.Constant(constant), constant};
}

const sem::Type* RandomValues::RandomType() {
  if (favourite_type_ != nullptr && Below(4) != 0) return favourite_type_;
  using Kind = sem::ScalarKind;
  constexpr Kind kKinds[] = {Kind::kI32, Kind::kU32, Kind::kI32, Kind::kU32, Kind::kBool,
                             Kind::kF32, Kind::kF32, Kind::kF32, Kind::kF16};
  const Kind kind = kKinds[Below(options_.floats ? 9 : 5)];
  return sem::VectorType(kind, options_.vectors && Below(2) == 0 ? 2 : 1);
}

sem::Constant RandomValues::RandomConstant(const sem::Type* type) {
  const auto scalar = [&] {
    if (!sem::IsFloat(type->scalar)) {
      return sem::Scalar::Int(RandomInteger(ToIntType(type->scalar), random_));
    }
    const auto whole = static_cast<double>(RandomInteger({8, true}, random_));
    const int exponents[] = {0, 0, -1, -7, static_cast<int>(Below(280)) - 150};
    const double limit = sem::MaxFloat(type->scalar);
    const double value = std::clamp(std::ldexp(whole, exponents[Below(5)]), -limit, limit);
    return sem::Scalar::Float(sem::RoundTo(type->scalar, value));
  };
  const sem::Scalar first = scalar();
  const sem::Scalar lanes[] = {first, Below(2) == 0 ? first : scalar()};
  return sem::Constant::FromLanes(arena_, type, {lanes, type->rows});
}

sem::Constant RandomValues::Compute(ValueId value) {
  while (computed_.size() <= value.index()) {
    const Node& node = simplifier_[ValueId(static_cast<uint32_t>(computed_.size()))];
    std::vector<sem::Constant> arguments;
    for (const ValueId operand : node.operands) arguments.push_back(computed_[operand.index()]);
    const bool is_ready =
        !arguments.empty() && std::ranges::all_of(arguments, &sem::Constant::type);
    computed_.push_back(is_ready ? Evaluate(evaluator_, node, arguments) : node.constant());
  }
  return computed_[value.index()];
}

}  // namespace sheen::simplify
