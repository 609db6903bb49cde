#include "src/simplify/simplifier.h"

#include <algorithm>
#include <array>
#include <vector>

#include "src/resolver/const_eval/const_eval.h"
#include "src/simplify/composites.h"
#include "src/simplify/knowledge/knowledge.h"
#include "src/simplify/operations.h"
#include "src/simplify/rules/rewriter.h"

namespace sheen::simplify {
namespace {

constexpr Knowledge::Budget kFoldingBudget = {.depth = 5, .steps = 24, .relations = 16};
constexpr Knowledge::Budget kProvingBudget = {.depth = 16, .steps = 48, .relations = 48};
// How deeply the results of rules are themselves rewritten.
constexpr int kMaxRewriteNesting = 6;
}  // namespace

class Simplifier::Impl {
 public:
  Impl(Graph& graph, Arena& arena, Effort effort)
      : evaluator(arena, resolver::ConstEval::Semantics::kRuntime),
        knowledge(graph, evaluator, effort == Effort::kFolding ? kFoldingBudget : kProvingBudget) {}

  resolver::ConstEval evaluator;
  Knowledge knowledge;
  std::vector<sem::Constant> arguments;
  int rewrite_nesting = 0;
};

Simplifier::Simplifier(Arena& arena, Effort effort)
    : graph_(arena), impl_(std::make_unique<Impl>(graph_, arena, effort)) {}

Simplifier::~Simplifier() = default;

void Simplifier::Reset(bool finite_math) {
  graph_.Clear();
  impl_->knowledge.Reset(finite_math);
}

ValueId Simplifier::Opaque(const sem::Type* type, const Facts& facts) {
  const ValueId value = graph_.AddOpaque(type);
  if (!facts.is_any()) impl_->knowledge.Declare(value, facts);
  return value;
}

ValueId Simplifier::OpaqueVector(const sem::Type* type, std::span<const Facts> lanes) {
  Facts all = Facts::Impossible(type);
  for (const Facts& lane : lanes) all = Join(all, lane);
  const ValueId vector = Opaque(type, all);
  for (uint32_t i = 0; i < lanes.size(); ++i) {
    impl_->knowledge.Declare(graph_.AddLane(vector, i), lanes[i]);
  }
  return vector;
}

Result Simplifier::Operator(ast::Operator op, sem::OverloadId overload, const sem::Type* type,
                            Values operands) {
  return Apply({ToOp(op), overload, 0, type, operands});
}

Result Simplifier::Operator(ast::Operator op, Values operands) {
  return Apply(*MatchOperation(graph_, ToOp(op), operands));
}

Result Simplifier::Call(sem::OverloadId overload, const sem::Type* type, Values arguments) {
  return Apply(CallOperation(overload, type, arguments));
}

Result Simplifier::Construct(const sem::Type* type, Values arguments) {
  return Apply(ConstructOperation(graph_, type, arguments));
}

Result Simplifier::Swizzle(ValueId vector, sem::Swizzle swizzle) {
  return Apply(SwizzleOperation(graph_, vector, swizzle));
}

Result Simplifier::Member(ValueId structure, uint32_t member) {
  return Apply({.op = Op::kMember,
                .detail = member,
                .type = graph_[structure].type->structure->members[member].type,
                .operands = {&structure, 1}});
}

Result Simplifier::Index(ValueId base, ValueId index) {
  const std::array operands = {base, index};
  return Apply({.op = Op::kIndex, .type = graph_[base].type->element, .operands = operands});
}

Result Simplifier::Apply(const Operation& operation) {
  // `operation` may be a node of this graph, which moves as the graph grows.
  const Operation given = operation;
  if (const ValueId constant = Evaluated(given)) return {constant, true};
  const ValueId plain = graph_.Add(given);
  ValueId value = SimplifyComposite(graph_, given);
  value = Refine(value ? value : plain);
  if (value == plain && IsLanewise(given.op)) value = Rewritten(plain);

  return {value, value != plain};
}

ValueId Simplifier::Evaluated(const Operation& operation) {
  const auto is_constant = [&](ValueId id) { return graph_[id].op == Op::kConstant; };
  if (!std::ranges::all_of(operation.operands, is_constant)) return {};
  impl_->arguments.clear();
  for (const ValueId id : operation.operands) impl_->arguments.push_back(graph_[id].constant());
  const sem::Constant result = Evaluate(impl_->evaluator, operation, impl_->arguments);
  return result ? graph_.AddConstant(result) : ValueId();
}

ValueId Simplifier::Rewritten(ValueId value) {
  const uint64_t candidates = Rewriter::Candidates(graph_, graph_[value]);
  if (candidates == 0 || impl_->rewrite_nesting == kMaxRewriteNesting) return value;
  ++impl_->rewrite_nesting;
  const ValueId result = Rewriter(graph_, impl_->knowledge, *this).Rewrite(value, candidates);
  --impl_->rewrite_nesting;
  return result ? result : value;
}

void Simplifier::Push() { impl_->knowledge.Push(); }
void Simplifier::Pop() { impl_->knowledge.Pop(); }

bool Simplifier::Assume(ValueId condition, bool truth) {
  return Assume(condition, Facts::Of(IntFacts::Exactly(kBoolType, truth)));
}

bool Simplifier::Assume(ValueId value, const Facts& facts) {
  return impl_->knowledge.Assume(value, facts);
}

bool Simplifier::has_assumptions() const { return impl_->knowledge.has_assumptions(); }

Facts Simplifier::FactsOf(ValueId value) { return impl_->knowledge.FactsOf(value); }

ValueId Simplifier::Refine(ValueId value) {
  const sem::Type* type = graph_[value].type;
  const sem::ScalarKind kind = FactKind(type);
  if (graph_[value].op == Op::kConstant || kind == sem::ScalarKind::kNone) return value;
  // The range of a computed float is next to never one value, so it is not worth working out.
  if (sem::IsFloat(kind) && !impl_->knowledge.WasTold(value)) return value;
  const auto constant = FactsOf(value).constant();
  return constant ? graph_.AddSplat(type, *constant) : value;
}

Orders Simplifier::Compare(ValueId a, ValueId b) { return impl_->knowledge.Compare(a, b); }

std::optional<bool> Simplifier::Decide(ValueId condition) {
  const auto constant = FactsOf(condition).constant();
  return constant ? std::optional(constant->as_bool()) : std::nullopt;
}

}  // namespace sheen::simplify
