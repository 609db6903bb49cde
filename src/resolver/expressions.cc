#include "src/resolver/expressions.h"

#include <bit>
#include <string_view>
#include <utility>
#include <vector>

#include "src/resolver/access.h"
#include "src/resolver/calls.h"
#include "src/resolver/intrinsic_calls.h"
#include "src/resolver/names.h"
#include "src/resolver/operands.h"

namespace sheen::resolver {
namespace {

// Chrome reads 64 bits of a hexadecimal float's mantissa, after a leading one in its whole part.
[[gnu::cold]] void WarnOfLongMantissa(Context& context, ast::ExprId id) {
  const std::string_view text = context.tree.Text(id);
  if (text[1] != 'x' && text[1] != 'X') return;
  const std::string_view digits = text.substr(2, text.find_first_of("pP") - 2);
  const size_t first = digits.find_first_not_of("0.");
  const size_t last = digits.find_last_not_of("0.");
  const size_t point = digits.find('.');
  if (first == last) return;
  const auto nibble = [](char c) {
    return static_cast<unsigned>(c <= '9' ? c - '0' : (c & 7) + 9);
  };
  const size_t bits = 4 * (last - first - (first < point && point < last ? 1 : 0)) +
                      std::bit_width(nibble(digits[first])) -
                      std::countr_zero(nibble(digits[last]));
  if (bits <= (first < point ? 65 : 64)) return;
  context.Warn("chrome-refuses"_code, context.SpanOf(id),
               "Chrome refuses a mantissa of $0 bits; a float has at most 53", bits);
}

void ResolveLiteral(Context& context, ast::ExprId id) {
  const ast::LiteralKind kind = context.syntax[id].literal_kind();
  if (kind == ast::LiteralKind::kF16)
    context.Require(Feature::kF16, context.SpanOf(id), "an f16 literal");
  const sem::Constant value = context.eval.Literal(kind, context.tree.Text(id));
  if (!value) return context.ReportEvaluation(id);
  constexpr uint32_t kLongestWithFewBits = 18;
  if (context.SpanOf(id).length() > kLongestWithFewBits) WarnOfLongMantissa(context, id);
  context.SetValueType(id, value.type(), sem::Stage::kConst);
  if (!context.IsSkipped(id)) context.SetResult(id, value);
}

void ResolveUnary(Context& context, ast::ExprId id) {
  const ast::Operator op = context.syntax[id].op();
  if (op == ast::Operator::kAddressOf) return ResolveAddressOf(context, id);
  if (op == ast::Operator::kDereference) return ResolveDereference(context, id);
  ResolveOperator(context, id);
}

// The result of an `&&` or an `||` that skips its right operand.
sem::Constant ResultWhenDecided(Context& context, ast::ExprId id) {
  const bool is_or = context.syntax[id].op() == ast::Operator::kLogicalOr;
  return sem::Constant::FromScalar(sem::kBool, sem::Scalar::Bool(is_or));
}

bool IsDecidedChain(Context& context, ast::ExprId id) {
  return context.syntax.WithoutParentheses(id) == context.decided_chain;
}

// The stage of the `&&` or `||` whose left operand is `left`, as shader creation found it.
sem::Stage StageOfGuarded(Context& context, ast::ExprId left) {
  ast::ExprId id = left.next();
  while (context.syntax[id].first > left) id = id.next();
  return (*context.before_pipeline)[id].stage;
}

// If the left operand of `&&` or `||` decides the result, the right one is only type-checked.
void StartShortCircuit(Context& context, ast::ExprId left) {
  const sem::Constant value = IsDecidedChain(context, left)
                                  ? ResultWhenDecided(context, context.decided_chain)
                                  : context[left].value();
  if (value.type() != sem::kBool) return;
  if (value.scalar().as_bool() != (context.syntax[left].guard == ast::Guard::kOr)) return;
  // An override cannot guard run-time code, whose override-expressions are all evaluated
  // (#override-expr).
  if (context[left].stage == sem::Stage::kOverride && !IsDecidedChain(context, left) &&
      context.before_pipeline != nullptr && StageOfGuarded(context, left) == sem::Stage::kRuntime) {
    return;
  }
  context.deciding_operands.push_back(left);
}

void ResolveBinary(Context& context, ast::ExprId id) {
  ResolveOperator(context, id);
  const ast::ExprId left = context.syntax.left(id);
  if (context.deciding_operands.empty() || context.deciding_operands.back() != left) return;
  context.deciding_operands.pop_back();
  // The skipped operand still counts towards the stage, and nothing has a value before its stage.
  const sem::Stage stage = context[id].stage;
  if (stage == sem::Stage::kConst ||
      (stage == sem::Stage::kOverride && context.program.has_created_pipeline)) {
    context.SetResult(id, ResultWhenDecided(context, id));
  }
  if (stage != sem::Stage::kConst &&
      (context[left].stage == sem::Stage::kConst || IsDecidedChain(context, left))) {
    context.decided_chain = id;
  }
}

void ResolveNode(Context& context, ast::ExprId id) {
  switch (context.syntax[id].kind) {
    case ast::ExprKind::kLiteral:
      return ResolveLiteral(context, id);
    case ast::ExprKind::kName:
    case ast::ExprKind::kTemplatedName:
      return ResolveName(context, id);
    case ast::ExprKind::kParenthesized:
      context[id] = context[ast::Expressions::operand(id)];
      return;
    case ast::ExprKind::kUnary:
      return ResolveUnary(context, id);
    case ast::ExprKind::kBinary:
      return ResolveBinary(context, id);
    case ast::ExprKind::kIndex:
      return ResolveIndex(context, id);
    case ast::ExprKind::kMember:
      return ResolveMember(context, id);
    case ast::ExprKind::kCall:
      return ResolveCall(context, id);
    case ast::ExprKind::kError:
      return;
  }
}

}  // namespace

void ResolveTree(Context& context, ast::ExprId root) {
  for (const ast::ExprId id : context.syntax.Subtree(root)) {
    ResolveNode(context, id);
    if (context.syntax[id].guard != ast::Guard::kNone) [[unlikely]] {
      StartShortCircuit(context, id);
    }
  }
  context.is_faulty |= context[root].is_error();
}

void EvaluateIfSkipped(Context& context, ast::ExprId root) {
  if (!context.IsSkipped(root)) return;
  std::vector<ast::ExprId> deciding = std::exchange(context.deciding_operands, {});
  ResolveTree(context, root);
  context.deciding_operands = std::move(deciding);
}

const sem::Type* ResolveValue(Context& context, ast::ExprId root) {
  ResolveTree(context, root);
  return Load(context, root);
}

const sem::Type* ResolveType(Context& context, ast::ExprId root) {
  ResolveTree(context, root);
  return AsType(context, root);
}

bool ResolveCondition(Context& context, ast::ExprId root, std::string_view what) {
  const sem::Type* type = ResolveValue(context, root);
  if (type != nullptr && type != sem::kBool) {
    diag::Diagnostic& error = ReportWrongType(context, root, sem::kBool, what);
    if (type->is_vector() && type->element == sem::kBool) {
      error.AddNote(std::nullopt, "reduce it with 'all(...)' or 'any(...)'");
    }
  }
  return type == sem::kBool;
}

}  // namespace sheen::resolver
