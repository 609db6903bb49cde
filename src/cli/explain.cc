#include "src/cli/explain.h"

#include <algorithm>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "src/batch/inquiry.h"

namespace sheen::cli {
namespace {

// A chain such as `a + b + c` is as deep as it is long, and each level indents all below it.
constexpr int kExplainedDepth = 64;

bool AreSameNumber(Scalar before, Scalar after) {
  const auto* integer = std::get_if<int64_t>(&before);
  const auto* real = std::get_if<double>(&after);
  if (integer == nullptr || real == nullptr) return before == after;
  return *real < 0x1p63 && static_cast<int64_t>(*real) == *integer;
}

bool WasRounded(const Value& before, const Value& after) {
  const Result<std::vector<Scalar>> from = before.ToScalars();
  const Result<std::vector<Scalar>> to = after.ToScalars();
  return from && to && !std::ranges::equal(*from, *to, AreSameNumber);
}

std::string DescribeValue(const Value& value) {
  return value.type().name() + " = " + value.ToString();
}

std::string DescribePart(const Expression& part) {
  const std::optional<Value> value = part.value();
  if (!value) {
    if (!part.stage()) return part.type() ? "the type " + part.type()->name() : "not a value";
    const bool is_skipped = part.stage() == EvaluationStage::kConstant;
    return part.type()->name() + " (" +
           std::string(is_skipped ? "not evaluated" : ToString(*part.stage())) + ")";
  }
  const std::optional<Value> before = part.unconverted_value();
  if (!before) return DescribeValue(*value);
  return DescribeValue(*before) + " -> " + DescribeValue(*value) +
         (value->type().is_abstract() ? " (converted" : " (made concrete") +
         (WasRounded(*before, *value) ? ", rounded)" : ")");
}

// Parentheses get no line of their own.
std::vector<Expression> PartsOf(Expression whole) {
  while (whole.kind() == ExpressionKind::kParenthesized) whole = whole.operands().front();
  return whole.operands();
}

void AddLines(const Expression& whole, const std::string& indent, int depth, std::string& lines) {
  lines +=
      batch::Abbreviate(whole.location()) + " : " + EscapeForTerminal(DescribePart(whole)) + "\n";
  const std::vector<Expression> parts = PartsOf(whole);
  if (depth == kExplainedDepth && !parts.empty()) {
    lines += indent + "`- ... (parts deeper than " + std::to_string(depth) + " are left out)\n";
    return;
  }
  for (const Expression& part : parts) {
    const bool is_last = &part == &parts.back();
    lines += indent + (is_last ? "`- " : "|- ");
    AddLines(part, indent + (is_last ? "   " : "|  "), depth + 1, lines);
  }
}

}  // namespace

std::string Explain(const Expression& root) {
  std::string lines;
  AddLines(root, "", 0, lines);
  return lines;
}

}  // namespace sheen::cli
