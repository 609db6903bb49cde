#include "src/cli/test_failure.h"

#include <optional>
#include <string>

#include "src/batch/text.h"
#include "src/cli/explain.h"

namespace sheen::cli {
namespace {

constexpr const char* kTestFailedCode = "test-failed";

// Of the conditions and the returned expressions in `statement`, keeps the one that ran last.
void FindLastDecision(const Statement& statement, const LastValues& values,
                      std::optional<Expression>& last) {
  using enum StatementKind;
  const StatementKind kind = statement.kind();
  if (kind == kReturn || kind == kIf || kind == kSwitch || kind == kFor || kind == kWhile ||
      kind == kBreakIf) {
    for (const Expression& expression : statement.expressions()) {
      if (values.TimeOf(expression) > (last ? values.TimeOf(*last) : 0)) last = expression;
    }
  }
  for (const Statement& child : statement.children()) FindLastDecision(child, values, last);
}

// Goes from a truth to the one part that decided it: through `&&`, `||` and names for conditions.
Expression DecidingPart(Expression whole, const LastValues& values) {
  while (true) {
    const std::vector<Expression> parts = whole.operands();
    const std::optional<Value> value = values.Of(whole);
    const std::optional<bool> truth = value ? value->AsBool() : std::nullopt;
    const std::optional<Declaration> named =
        whole.kind() == ExpressionKind::kName ? whole.declaration() : std::nullopt;
    if (whole.kind() == ExpressionKind::kParenthesized) {
      whole = parts.front();
    } else if (truth && whole.name() == (*truth ? "||" : "&&")) {
      const std::optional<Value> left = values.Of(parts.front());
      whole = left && left->AsBool() == truth ? parts.front() : parts.back();
    } else if (truth && named &&
               (named->kind() == DeclarationKind::kLet ||
                named->kind() == DeclarationKind::kConst)) {
      whole = named->initializer().value();
    } else {
      return whole;
    }
  }
}

// The first `return` of a constant expression that is more than `true` or `false`, and is false.
std::optional<Expression> FindFalseConstant(const Statement& statement) {
  if (statement.kind() == StatementKind::kReturn) {
    const Expression result = statement.expressions().front();
    const std::optional<Value> value = result.value();
    const bool is_false = value && value->AsBool() == false;
    return is_false && result.kind() != ExpressionKind::kLiteral ? std::optional(result)
                                                                 : std::nullopt;
  }
  for (const Statement& child : statement.children()) {
    if (std::optional<Expression> found = FindFalseConstant(child)) return found;
  }
  return std::nullopt;
}

}  // namespace

Diagnostic ExplainFailure(const Module& module, const Declaration& test, ExecutionOptions options) {
  Trace trace{.is_traced = [](const Location& /*location*/) { return true; },
              .keeps_last_only = true};
  options.trace = &trace;
  static_cast<void>(Execute(module, std::string(test.name()) + "()", options));
  const LastValues values(trace);
  const Statement body = test.body().value();
  std::optional<Expression> last;
  FindLastDecision(body, values, last);
  if (!last) last = FindFalseConstant(body);

  Diagnostic failure{Severity::kError,
                     Phase::kExecution,
                     batch::Quote(test.name()) + " returned false",
                     test.location(),
                     {},
                     kTestFailedCode};
  if (!last) return failure;
  const Expression cause = DecidingPart(*last, values);
  std::string tree = Explain(cause, values);
  tree.pop_back();
  failure.location = cause.location();
  failure.notes.push_back({"the values were:\n" + tree, std::nullopt});
  return failure;
}

}  // namespace sheen::cli
