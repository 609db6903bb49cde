#include "src/fold/flags/lower_flags.h"

#include <algorithm>
#include <array>
#include <vector>

#include "src/analysis/state/syntax.h"
#include "src/fold/flags/find_flags.h"
#include "src/intrinsics/overload.h"

namespace sheen::fold {
namespace {

bool MayWriteBool(const Context& context, const sem::Function& function) {
  const auto hides_bool = [](const sem::Variable* variable) { return variable->name() == "bool"; };
  return context.scope.SeesPredeclared("bool") &&
         std::ranges::none_of(function.parameters, hides_bool) &&
         std::ranges::none_of(context.stores.locals(), hides_bool);
}

// The result of the test when the flag has this value.
bool ResultOf(const Context& context, const FlagGroup::Test& test, int64_t value) {
  const sem::Program& program = context.program;
  if (context.syntax[test.id].kind == ast::ExprKind::kCall) return value != 0;
  const auto flag = sem::Constant::FromScalar(program[test.name].type, sem::Scalar::Int(value));
  const auto operand = [&](ast::ExprId id) { return id == test.name ? flag : program[id].value(); };
  const std::array operands = {operand(context.syntax.left(test.id)),
                               operand(ast::Expressions::right(test.id))};
  resolver::ConstEval eval(context.draft.arena);
  const intrinsics::Overload& overload = intrinsics::GetOverload(program[test.id].overload());
  return overload.Evaluate(eval, sem::kBool, operands).scalar().as_bool();
}

// Replaces `id` by the function of a boolean `operand` that has these two results.
void ReplaceByTruthTable(Draft& draft, ast::ExprId id, ast::ExprId operand, bool if_false,
                         bool if_true) {
  if (if_false == if_true) {
    draft.patch.Replace(id, draft.Text(if_true ? "true" : "false"));
  } else {
    draft.patch.Replace(id, if_true ? operand : draft.Unary(ast::Operator::kNot, operand));
  }
}

void LowerGroup(Context& context, const FlagGroup& group) {
  Draft& draft = context.draft;
  for (const sem::Variable* variable : group.variables) {
    if (variable->node().type) draft.patch.Replace(variable->node().type, draft.Text("bool"));
  }
  for (const FlagGroup::Test& test : group.tests) {
    ReplaceByTruthTable(draft, test.id, test.name, ResultOf(context, test, group.values[0]),
                        ResultOf(context, test, group.values[1]));
  }
  for (const FlagGroup::Source& source : group.sources) {
    if (!source.id) continue;
    ReplaceByTruthTable(draft, source.id, source.condition, source.values[0] == group.values[1],
                        source.values[1] == group.values[1]);
  }
}

}  // namespace

uint32_t LowerFlags(Context& context, const sem::Function& function) {
  const std::vector<FlagGroup> groups = FindFlags(context.program, function, context.stores);
  if (groups.empty() || !MayWriteBool(context, function)) return 0;
  uint32_t count = 0;
  for (const FlagGroup& group : groups) {
    LowerGroup(context, group);
    count += static_cast<uint32_t>(group.variables.size());
  }
  return count;
}

}  // namespace sheen::fold
