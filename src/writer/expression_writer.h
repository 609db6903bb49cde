#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "src/ast/tree.h"
#include "src/base/flat_vector.h"
#include "src/writer/comments.h"
#include "src/writer/output.h"
#include "src/writer/patch.h"
#include "src/writer/short_names.h"

namespace sheen::writer {

// Writes expressions with the parentheses that they need, and those with which the author grouped
// operators. It keeps its own stack, so an expression may be of any depth.
class ExpressionWriter {
 public:
  // `short_names` may be null.
  ExpressionWriter(const ast::Tree& tree, const Patch& patch, const ShortNames* short_names,
                   Comments& comments, Output& out)
      : tree_(tree), patch_(patch), short_names_(short_names), comments_(comments), out_(out) {}

  void Write(ast::ExprId root);

 private:
  // For a source map: where a member's name is, or what a term has replaced.
  struct Origin {
    uint32_t offset = 0;
    bool is_known = false;
    bool is_same_name = false;
  };
  // An expression, after replacement and without its parentheses.
  struct Operand {
    ast::ExprId id;
    std::optional<ast::Operator> op;
    bool was_parenthesized = false;
    Origin origin = {};
  };
  // What is left to write: layout, then text, then an expression. Each is optional.
  struct Step {
    enum class Layout : uint8_t { kNone, kNewLine, kIndent, kOutdent };
    std::string_view text = {};
    ast::ExprId id = {};
    Layout layout = Layout::kNone;
    Origin origin = {};  // Of the expression, or else of the text.
    Span gap = {};       // That a new line stands for, with its comments.
  };

  Operand Inspect(ast::ExprId id) const;
  Operand RightOperand(ast::ExprId binary) const;
  std::string_view NameOf(ast::ExprId id) const;
  bool CouldOpenTemplateList(Operand argument) const;
  bool StartsLine(ast::ExprId id) const;

  // These write what comes first, and push the rest in reverse.
  void Expand(ast::ExprId id, Origin origin);
  void Expand(const Term& term);
  void Push(std::string_view before, Operand operand, bool parenthesized);
  void PushUnary(ast::Operator op, ast::ExprId operand);
  void PushBinary(ast::Operator op, ast::ExprId left, ast::ExprId right);
  void PushIndex(ast::ExprId base, ast::ExprId index);
  void PushMember(ast::ExprId base, std::string_view member, Origin origin);
  void PushBase(ast::ExprId base);
  void PushArguments(std::span<const ast::ExprId> arguments, bool keeps_lines);
  void PushTemplateArguments(std::span<const ast::ExprId> arguments);

  const ast::Tree& tree_;
  const Patch& patch_;
  const ShortNames* short_names_;
  Comments& comments_;
  Output& out_;
  FlatVector<Step> steps_;
  Origin last_replaced_;  // The parts of a term share its origin.
};

}  // namespace sheen::writer
