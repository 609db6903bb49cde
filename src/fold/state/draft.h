#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "src/analysis/state/syntax.h"
#include "src/base/arena.h"
#include "src/sem/program.h"
#include "src/writer/patch.h"

namespace sheen::fold {

using analysis::IsConstructor;
using analysis::IsConversion;
using analysis::IsLocalVar;
using analysis::NamedVariable;

using Statements = std::span<const ast::Stmt* const>;

// A module with changes, ready for the writer. Expressions change through the patch; statements
// and declarations are copied, and a copy keeps the id of what it stands for.
struct Draft {
  explicit Draft(const sem::Program& original)
      : program(original), patch(original.tree.expressions), globals(original.tree.globals) {}

  template <typename Node>
  Node& Copy(const Node& node) {
    return *arena.New<Node>(node);
  }
  // `loop` with other parts.
  const ast::Stmt& Copy(const ast::Stmt& loop, const ast::LoopParts& parts);
  // An empty statement of another kind, in the place of `statement`.
  template <typename Node>
  Node& InPlaceOf(const ast::Stmt& statement) {
    Node& node = *arena.New<Node>();
    static_cast<ast::Stmt&>(node) = statement;
    node.kind = Node::kKind;
    return node;
  }
  ast::Block& BlockAround(const ast::Stmt* inner, const ast::Stmt& place) {
    auto& block = InPlaceOf<ast::Block>(place);
    block.statements = arena.Copy(Statements(&inner, 1));
    return block;
  }

  ast::ExprId Text(std::string_view text) { return patch.AddText(arena.CopyText(text)); }
  ast::ExprId Name(const sem::Variable& variable) {
    return patch.Add({.text = variable.name(), .variable = &variable});
  }
  ast::ExprId Unary(ast::Operator op, ast::ExprId operand) {
    return Term({.kind = writer::Term::Kind::kOperator, .op = op, .operands = {&operand, 1}});
  }
  // Copies the term's text and operands.
  ast::ExprId Term(writer::Term term) {
    term.text = arena.CopyText(term.text);
    term.operands = arena.Copy(term.operands);
    return patch.Add(term);
  }

  const sem::Program& program;
  Arena arena;
  writer::Patch patch;
  std::vector<const ast::Decl*> globals;  // In source order.
};

}  // namespace sheen::fold
