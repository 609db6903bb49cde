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

std::string DescribePart(const Expression& part, const LastValues& values) {
  const std::optional<Value> value = values.Of(part);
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

// The right operand of `&&` or `||` may have a value only from an earlier pass of a loop.
bool SkipsRightOperand(Expression whole, const LastValues& values) {
  while (whole.kind() == ExpressionKind::kParenthesized) whole = whole.operands().front();
  if (whole.name() != "&&" && whole.name() != "||") return false;
  const std::optional<Value> left = values.Of(whole.operands().front());
  return left && left->AsBool() == (whole.name() == "||");
}

void AddLines(const Expression& whole, const LastValues& values, const std::string& indent,
              int depth, std::string& lines) {
  lines += batch::Abbreviate(whole.location()) + " : " +
           EscapeForTerminal(DescribePart(whole, values)) + "\n";
  const std::vector<Expression> parts = PartsOf(whole);
  if (depth == kExplainedDepth && !parts.empty()) {
    lines += indent + "`- ... (parts deeper than " + std::to_string(depth) + " are left out)\n";
    return;
  }
  const LastValues none;
  for (const Expression& part : parts) {
    const bool is_last = &part == &parts.back();
    lines += indent + (is_last ? "`- " : "|- ");
    AddLines(part, is_last && SkipsRightOperand(whole, values) ? none : values,
             indent + (is_last ? "   " : "|  "), depth + 1, lines);
  }
}

}  // namespace

LastValues::LastValues(const Trace& trace) {
  size_t time = 0;
  for (const TracedValue& traced : trace.values) {
    if (!traced.is_stored)
      values_.insert_or_assign(KeyOf(traced.location), std::pair(++time, traced.value));
  }
}

LastValues::Key LastValues::KeyOf(const Location& location) {
  return {std::string(location.file()), location.offset(), location.length()};
}

const std::pair<size_t, Value>* LastValues::Find(Expression expression) const {
  if (values_.empty()) return nullptr;
  while (expression.kind() == ExpressionKind::kParenthesized)
    expression = expression.operands().front();
  const auto found = values_.find(KeyOf(expression.location()));
  return found != values_.end() ? &found->second : nullptr;
}

std::optional<Value> LastValues::Of(const Expression& expression) const {
  if (std::optional<Value> constant = expression.value()) return constant;
  const auto* found = Find(expression);
  return found != nullptr ? std::optional(found->second) : std::nullopt;
}

size_t LastValues::TimeOf(const Expression& expression) const {
  const auto* found = Find(expression);
  return found != nullptr ? found->first : 0;
}

std::string Explain(const Expression& root, const LastValues& values) {
  std::string lines;
  AddLines(root, values, "", 0, lines);
  return lines;
}

}  // namespace sheen::cli
