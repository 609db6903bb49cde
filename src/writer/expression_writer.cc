#include "src/writer/expression_writer.h"

#include <algorithm>

#include "src/base/enum_set.h"
#include "src/writer/layout.h"

namespace sheen::writer {
namespace {

using ast::Expressions;
using ast::ExprId;
using ast::ExprKind;
using ast::Operator;

// Whether an expression with this operator can be a template argument without parentheses.
bool FitsTemplateList(Operator op) {
  using enum ast::OperatorGroup;
  return EnumSet{kUnary, kMultiplicative, kAdditive, kBitwise}.Has(ast::GroupOf(op));
}

bool IsBinary(std::optional<Operator> op) { return op && !ast::IsUnary(*op); }

}  // namespace

void ExpressionWriter::Write(ExprId root) {
  last_replaced_ = {};
  const Operand whole = Inspect(root);
  Expand(whole.id, whole.origin);
  while (!steps_.empty()) {
    const Step step = steps_.back();
    steps_.pop_back();
    if (step.layout == Step::Layout::kIndent) out_.Indent();
    if (step.layout == Step::Layout::kOutdent) out_.Outdent();
    if (step.layout == Step::Layout::kNewLine) {
      comments_.WriteBeside(step.gap.begin);
      comments_.StartLine(step.gap.end, Comments::Gap::kNever);
    }
    if (!step.id && step.origin.is_known) out_.Mark(step.origin.offset, step.origin.is_same_name);
    if (!step.text.empty()) out_ << step.text;
    if (step.id) Expand(step.id, step.origin);
  }
}

ExpressionWriter::Operand ExpressionWriter::Inspect(ExprId id) const {
  Operand operand;
  if (patch_.term(id) == nullptr) operand.origin = {tree_.expressions[id].span.begin, true};
  for (operand.id = patch_.Resolve(id); patch_.term(operand.id) == nullptr;
       operand.id = patch_.Resolve(Expressions::operand(operand.id))) {
    const ast::Expr& node = tree_.expressions[operand.id];
    if (node.kind == ExprKind::kUnary || node.kind == ExprKind::kBinary) operand.op = node.op();
    if (node.kind != ExprKind::kParenthesized) return operand;
    operand.was_parenthesized = true;
  }
  const Term& term = *patch_.term(operand.id);
  if (term.kind == Term::Kind::kOperator) operand.op = term.op;
  if (term.kind == Term::Kind::kText && term.text.starts_with('-')) operand.op = Operator::kNegate;
  return operand;
}

ExpressionWriter::Operand ExpressionWriter::RightOperand(ExprId binary) const {
  const Term* term = patch_.term(binary);
  return Inspect(term != nullptr ? term->operands[1] : Expressions::right(binary));
}

std::string_view ExpressionWriter::NameOf(ExprId id) const {
  return short_names_ != nullptr ? short_names_->Of(id) : tree_.Text(tree_.expressions.name(id));
}

// In `f(a < b, c > d)`, the `<` does.
bool ExpressionWriter::CouldOpenTemplateList(Operand argument) const {
  if (argument.op && ast::IsShortCircuit(*argument.op)) argument = RightOperand(argument.id);
  return argument.op == Operator::kLess;
}

bool ExpressionWriter::StartsLine(ExprId id) const {
  return writer::StartsLine(tree_.sources, tree_.expressions[id].span.begin);
}

void ExpressionWriter::Expand(ExprId id, Origin origin) {
  if (const Term* term = patch_.term(id)) {
    if (origin.is_known) last_replaced_ = origin;
    if (last_replaced_.is_known) out_.Mark(last_replaced_.offset);
    return Expand(*term);
  }
  const Expressions& expressions = tree_.expressions;
  const Span span = expressions[id].span;
  out_.Mark(span.begin, expressions[id].kind == ExprKind::kName ||
                            expressions[id].kind == ExprKind::kTemplatedName);
  switch (expressions[id].kind) {
    case ExprKind::kLiteral:
      out_ << tree_.Text(id);
      break;
    case ExprKind::kName:
      out_ << NameOf(id);
      break;
    case ExprKind::kTemplatedName:
      out_ << NameOf(id);
      return PushTemplateArguments(expressions.template_arguments(id));
    case ExprKind::kParenthesized:  // Inspect looks through these.
    case ExprKind::kError:
      break;
    case ExprKind::kUnary:
      return PushUnary(expressions[id].op(), Expressions::operand(id));
    case ExprKind::kBinary:
      return PushBinary(expressions[id].op(), expressions.left(id), Expressions::right(id));
    case ExprKind::kIndex:
      return PushIndex(expressions.left(id), Expressions::right(id));
    case ExprKind::kMember: {
      const auto length = static_cast<uint32_t>(tree_.Text(expressions.name(id)).size());
      return PushMember(Expressions::operand(id), NameOf(id), {span.end - length, true, true});
    }
    case ExprKind::kCall:
      PushArguments(expressions.arguments(id), !out_.is_compact());
      return steps_.push_back(
          {.id = patch_.Resolve(expressions.callee(id)), .origin = {span.begin, true}});
  }
}

void ExpressionWriter::Expand(const Term& term) {
  switch (term.kind) {
    case Term::Kind::kText:
      out_ << term.text;
      break;
    case Term::Kind::kOperator:
      return ast::IsUnary(term.op) ? PushUnary(term.op, term.operands[0])
                                   : PushBinary(term.op, term.operands[0], term.operands[1]);
    case Term::Kind::kCall:
      out_ << term.text;
      return PushArguments(term.operands, false);
    case Term::Kind::kMember:
      return PushMember(term.operands[0], term.text, last_replaced_);
    case Term::Kind::kIndex:
      return PushIndex(term.operands[0], term.operands[1]);
  }
}

void ExpressionWriter::Push(std::string_view before, Operand operand, bool parenthesized) {
  if (!parenthesized)
    return steps_.push_back({.text = before, .id = operand.id, .origin = operand.origin});
  steps_.push_back({")"});
  steps_.push_back({.text = "(", .id = operand.id, .origin = operand.origin});
  if (!before.empty()) steps_.push_back({before});
}

void ExpressionWriter::PushUnary(Operator op, ExprId operand) {
  const Operand inner = Inspect(operand);
  Push(ToText(op), inner, IsBinary(inner.op) || (op == Operator::kNegate && inner.op == op));
}

void ExpressionWriter::PushBinary(Operator op, ExprId left, ExprId right) {
  const auto needs_parentheses = [&](Operand operand, bool fits) {
    return !fits || (operand.was_parenthesized && !out_.is_compact());
  };
  const Operand second = Inspect(right);
  // `a < b >> c` would be a template list.
  const bool closes_list = op == Operator::kLess && second.op == Operator::kShiftRight;
  Push(" ", second,
       IsBinary(second.op) &&
           needs_parentheses(second, ast::BindsTighter(*second.op, op) && !closes_list));
  steps_.push_back({ToText(op)});
  steps_.push_back({" "});
  const Operand first = Inspect(left);
  Push("", first, IsBinary(first.op) && needs_parentheses(first, ast::ChainsInto(*first.op, op)));
}

void ExpressionWriter::PushIndex(ExprId base, ExprId index) {
  steps_.push_back({"]"});
  Push("[", Inspect(index), false);
  PushBase(base);
}

void ExpressionWriter::PushMember(ExprId base, std::string_view member, Origin origin) {
  steps_.push_back({.text = member, .origin = origin});
  steps_.push_back({"."});
  PushBase(base);
}

void ExpressionWriter::PushBase(ExprId base) {
  const Operand operand = Inspect(base);
  Push("", operand, operand.op.has_value());
}

// An argument that the author put on a new line stays on one.
void ExpressionWriter::PushArguments(std::span<const ExprId> arguments, bool keeps_lines) {
  using enum Step::Layout;
  const bool is_wrapped =
      keeps_lines && std::ranges::any_of(arguments, [&](ExprId id) { return StartsLine(id); });
  steps_.push_back({.text = ")", .layout = is_wrapped ? kOutdent : kNone});
  for (size_t i = arguments.size(); i-- > 0;) {
    const Operand argument = Inspect(arguments[i]);
    const bool parenthesized = i + 1 < arguments.size() && CouldOpenTemplateList(argument);
    if (is_wrapped && StartsLine(arguments[i])) {
      Push("", argument, parenthesized);
      const uint32_t begin = tree_.expressions[arguments[i]].span.begin;
      const uint32_t end_before = i > 0 ? tree_.expressions[arguments[i - 1]].span.end : begin;
      steps_.push_back({.layout = kNewLine, .gap = {std::min(end_before, begin), begin}});
      if (i > 0) steps_.push_back({","});
    } else {
      Push(i > 0 ? ", " : "", argument, parenthesized);
    }
  }
  steps_.push_back({.text = "(", .layout = is_wrapped ? kIndent : kNone});
}

void ExpressionWriter::PushTemplateArguments(std::span<const ExprId> arguments) {
  steps_.push_back({">"});
  for (size_t i = arguments.size(); i-- > 0;) {
    const Operand argument = Inspect(arguments[i]);
    Push(i > 0 ? ", " : "<", argument, argument.op && !FitsTemplateList(*argument.op));
  }
}

}  // namespace sheen::writer
