#include "src/analysis/recorder.h"

#include <cstdint>
#include <limits>

#include "src/ast/walk.h"

namespace sheen::analysis {
namespace {

using simplify::Facts;

void JoinLanes(std::vector<Facts>& known, std::span<const Facts> more) {
  if (known.empty()) return known.assign(more.begin(), more.end());
  for (size_t i = 0; i < known.size(); ++i) known[i] = Join(known[i], more[i]);
}

}  // namespace

void Recorder::StartWalk(const sem::Function& function) {
  for (const ast::ExprId id : function.node().expressions) table_.expressions_[id.index()] = {};
  table_.ranges_.resize(committed_ranges_);
  unreachable_.clear();
  endless_.clear();
  new_arguments_.clear();
}

void Recorder::Commit() {
  committed_ranges_ = table_.ranges_.size();
  for (const ast::Stmt* outer : unreachable_) {
    ForEachStatement(*outer, [this](const ast::Stmt& statement) {
      table_.is_unreachable_[statement.id.index()] = true;
    });
  }
  for (const ast::Stmt* loop : endless_) table_.is_endless_[loop->id.index()] = true;
  for (const auto& [parameter, lanes] : new_arguments_) JoinLanes(arguments_[parameter], lanes);
}

void Recorder::NoteRange(ast::ExprId id, ValueId value) {
  const Facts facts = state_.simplifier.FactsOf(value);
  if (facts.is_any() || facts.is_impossible()) return;
  table_.ranges_.push_back(facts);
  table_.expressions_[id.index()].range = table_.ranges_.size();
}

void Recorder::NoteIndex(ast::ExprId access, ValueId index) {
  const sem::Expr& base = state_.program[state_.syntax.left(access)];
  const sem::Type* type = WithoutPointer(base.type);
  const Facts facts = state_.simplifier.FactsOf(index);
  if (!facts.is_integer() || facts.is_impossible()) return;
  const simplify::IntFacts& range = facts.integer;
  // How the index can compare to the count. That of an array may still wait for an override.
  simplify::Orders orders = simplify::kOrdered;
  if (type->is_runtime_sized()) {
    if (range.min >= 0) orders = CompareToLength(index, *base.root());
  } else if (type->count > 0) {
    if (range.max < type->count) orders = simplify::kBelow;
    if (range.min >= type->count) orders = simplify::kAtLeast;
  }
  FactTable::Entry& entry = table_.expressions_[access.index()];
  entry.is_in_bounds = range.min >= 0 && orders == simplify::kBelow;
  if (!finds_faults()) return;
  // WebGPU allows no array to be empty.
  entry.is_in_bounds |= range.min == 0 && range.max == 0;
  entry.is_out_of_bounds = range.max < 0 || orders == simplify::kSame ||
                           orders == simplify::kAbove || orders == simplify::kAtLeast;
  if (entry.is_out_of_bounds && !keeps_ranges_) NoteRange(ast::Expressions::right(access), index);
}

// `index` is not negative, so if it is below the length as an i32, that is the true length.
simplify::Orders Recorder::CompareToLength(ValueId index, const sem::Variable& root) {
  ValueId length = state_.memory.KnownLengthOf(root);
  if (!length) return simplify::kOrdered;
  simplify::Simplifier& simplifier = state_.simplifier;
  length = simplifier.Construct(simplifier[index].type, {&length, 1}).value;
  return simplifier.Compare(index, length);
}

bool Recorder::MayEqual(ValueId value, int64_t integer) {
  simplify::Simplifier& simplifier = state_.simplifier;
  const ValueId constant = simplifier.Splat(simplifier[value].type, sem::Scalar::Int(integer));
  return (simplifier.Compare(value, constant) & simplify::kSame) != 0;
}

void Recorder::NoteDivision(ast::ExprId divisor_id, ValueId dividend, ValueId divisor) {
  const bool is_signed = state_.simplifier[divisor].type->scalar == sem::ScalarKind::kI32;
  table_.expressions_[divisor_id.index()].is_safe_divisor =
      !MayEqual(divisor, 0) && !(is_signed && MayEqual(divisor, -1) &&
                                 MayEqual(dividend, std::numeric_limits<int32_t>::min()));
  if (!finds_faults()) return;
  table_.expressions_[divisor_id.index()].is_zero_divisor =
      state_.simplifier.FactsOf(divisor).constant() == sem::Scalar::Int(0);
}

void Recorder::NoteArgument(const sem::Variable& parameter, ValueId value) {
  simplify::Simplifier& simplifier = state_.simplifier;
  const uint8_t count = parameter.type->rows;
  std::array<Facts, 4> lanes;
  for (uint8_t i = 0; i < count; ++i) {
    lanes[i] = simplifier.FactsOf(count > 1 ? simplifier.Swizzle(value, {1, {i}}).value : value);
    if (lanes[i].is_impossible()) return;
  }
  JoinLanes(new_arguments_[parameter.id()], {lanes.data(), count});
}

std::span<const Facts> Recorder::ArgumentsFor(const sem::Variable& parameter) const {
  const auto found = arguments_.find(parameter.id());
  return found != arguments_.end() ? found->second : std::span<const Facts>();
}

}  // namespace sheen::analysis
