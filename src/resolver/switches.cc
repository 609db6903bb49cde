#include "src/resolver/switches.h"

#include <algorithm>
#include <span>
#include <vector>

#include "src/resolver/expressions.h"
#include "src/resolver/operands.h"

namespace sheen::resolver {
namespace {

void CheckOneDefault(Context& context, const ast::SwitchStmt& statement) {
  const ast::CaseSelector* first = nullptr;
  for (const ast::SwitchClause& clause : statement.clauses) {
    for (const ast::CaseSelector& selector : clause.selectors) {
      if (selector.value) continue;
      if (first == nullptr) {
        first = &selector;
      } else {
        context.Error("duplicate-case"_code, selector.span, "this switch already has a 'default'")
            .AddNote(first->span, "the first is here");
      }
    }
  }
  if (first == nullptr)
    context.Error("missing-default"_code, statement.selector,
                  "this switch needs a 'default' clause");
}

void CheckDistinctCases(Context& context, std::vector<ast::ExprId> cases) {
  const auto number = [&](ast::ExprId id) { return context[id].value().scalar().as_int(); };
  std::erase_if(cases, [&](ast::ExprId id) { return !context[id].has_value(); });
  std::ranges::sort(cases, {}, [&](ast::ExprId id) { return std::pair(number(id), id); });
  for (size_t i = 1; i < cases.size(); ++i) {
    if (number(cases[i]) != number(cases[i - 1])) continue;
    context
        .Error("duplicate-case"_code, cases[i], "this switch already has a case for $0",
               number(cases[i]))
        .AddNote(context.SpanOf(cases[i - 1]), "the earlier one is here");
  }
}

}  // namespace

void ResolveSelectors(Context& context, const ast::SwitchStmt& statement) {
  CheckOneDefault(context, statement);

  // All take the first concrete type among them.
  const sem::Type* common = sem::kAbstractInt;
  const auto resolve = [&](ast::ExprId id) {
    const sem::Type* type = ResolveValue(context, id);
    if (type != nullptr && type->is_integer_scalar() && common->is_abstract()) common = type;
    return type != nullptr;
  };
  const bool has_selector = resolve(statement.selector);
  std::vector<ast::ExprId> cases;
  for (const ast::SwitchClause& clause : statement.clauses) {
    for (const ast::CaseSelector& selector : clause.selectors) {
      if (selector.value && resolve(selector.value)) cases.push_back(selector.value);
    }
  }
  if (!has_selector) return;
  common = context.types.Concretize(common);
  TryConvert(context, statement.selector, common);
  if (!RequireInteger(context, statement.selector, sem::Stage::kRuntime, "a switch's selector"))
    return;

  std::erase_if(cases, [&](ast::ExprId id) {
    if (TryConvert(context, id, common))
      return !RequireStage(context, id, sem::Stage::kConst, "a case");
    ReportWrongType(context, id, common, "a case of this switch");
    return true;
  });
  CheckDistinctCases(context, std::move(cases));
}

}  // namespace sheen::resolver
