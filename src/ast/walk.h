#pragma once

#include <array>
#include <span>

#include "src/ast/declaration.h"
#include "src/ast/statement.h"

// The parts of expressions and statements, for passes that treat many kinds alike.
namespace sheen::ast {

// The expressions from whose values an expression is made, in evaluation order.
class Operands {
 public:
  Operands(const Expressions& syntax, ExprId id) {
    using enum ExprKind;
    const ExprKind kind = syntax[id].kind;
    if (kind == kCall) {
      ids_ = syntax.arguments(id);
    } else if (kind == kBinary || kind == kIndex) {
      pair_ = {syntax.left(id), Expressions::right(id)};
      ids_ = pair_;
    } else if (kind == kParenthesized || kind == kUnary || kind == kMember) {
      pair_[0] = Expressions::operand(id);
      ids_ = {pair_.data(), 1};
    }
  }
  Operands(const Operands&) = delete;
  Operands& operator=(const Operands&) = delete;

  std::span<const ExprId> ids() const { return ids_; }

 private:
  std::array<ExprId, 2> pair_;
  std::span<const ExprId> ids_;
};

constexpr bool IsLoop(StmtKind kind) {
  return kind == StmtKind::kLoop || kind == StmtKind::kFor || kind == StmtKind::kWhile;
}

// The parts that `loop`, `for` and `while` have between them. All but the body are optional.
struct LoopParts {
  static LoopParts Of(const Stmt& statement) {
    if (const auto* loop = statement.TryAs<ForStmt>()) {
      return {loop->attributes, loop->initializer, loop->condition, loop->body, loop->update};
    }
    if (const auto* loop = statement.TryAs<WhileStmt>()) {
      return {loop->attributes, nullptr, loop->condition, loop->body, nullptr};
    }
    const auto& loop = statement.As<LoopStmt>();
    return {loop.attributes, nullptr, {}, loop.body, loop.continuing};
  }

  const Block* continuing() const { return step != nullptr ? step->TryAs<Block>() : nullptr; }

  Attributes attributes;
  const Stmt* initializer;
  ExprId condition;
  const Block* body;
  const Stmt* step;  // An update, or a `continuing` block.
};

// What an assignment or an increment writes to. None for any other statement, and for `_ = e`.
inline ExprId TargetOf(const Stmt& statement) {
  if (const auto* assign = statement.TryAs<AssignStmt>()) return assign->target;
  const auto* increment = statement.TryAs<IncrementStmt>();
  return increment != nullptr ? increment->target : ExprId();
}

// Takes the direct parts of `statement` in source order. Calls `on_expression` with the root of
// each expression, but for those of attributes, and `on_statement` with each statement.
template <typename OnExpression, typename OnStatement>
void ForEachPart(const Stmt& statement, const OnExpression& on_expression,
                 const OnStatement& on_statement) {
  const auto expressions = [&](auto... ids) { ((ids ? on_expression(ids) : void()), ...); };
  const auto statements = [&](const auto*... children) {
    ((children != nullptr ? on_statement(*children) : void()), ...);
  };
  switch (statement.kind) {
    case StmtKind::kBlock:
      for (const Stmt* inner : statement.As<Block>().statements) on_statement(*inner);
      return;
    case StmtKind::kDeclare: {
      const Variable& variable = *statement.As<DeclareStmt>().variable;
      return expressions(variable.address_space, variable.access, variable.type,
                         variable.initializer);
    }
    case StmtKind::kAssign:
      return expressions(statement.As<AssignStmt>().target, statement.As<AssignStmt>().value);
    case StmtKind::kIncrement:
      return on_expression(statement.As<IncrementStmt>().target);
    case StmtKind::kCall:
      return on_expression(statement.As<CallStmt>().call);
    case StmtKind::kIf:
      for (const IfClause& clause : statement.As<IfStmt>().clauses) {
        on_expression(clause.condition);
        on_statement(*clause.body);
      }
      return statements(statement.As<IfStmt>().otherwise);
    case StmtKind::kSwitch:
      on_expression(statement.As<SwitchStmt>().selector);
      for (const SwitchClause& clause : statement.As<SwitchStmt>().clauses) {
        for (const CaseSelector& selector : clause.selectors) expressions(selector.value);
        on_statement(*clause.body);
      }
      return;
    case StmtKind::kLoop:
      return statements(statement.As<LoopStmt>().body, statement.As<LoopStmt>().continuing);
    case StmtKind::kFor:
    case StmtKind::kWhile: {
      const LoopParts loop = LoopParts::Of(statement);
      statements(loop.initializer);
      expressions(loop.condition);
      return statements(loop.step, loop.body);
    }
    case StmtKind::kBreakIf:
      return on_expression(statement.As<BreakIfStmt>().condition);
    case StmtKind::kReturn:
      return expressions(statement.As<ReturnStmt>().value);
    case StmtKind::kConstAssert:
      return on_expression(statement.As<ConstAssertStmt>().condition);
    case StmtKind::kBreak:
    case StmtKind::kContinue:
    case StmtKind::kDiscard:
    case StmtKind::kError:
      return;
  }
}

// Calls `visit` with the root of each expression of `statement` itself.
template <typename Visitor>
void ForEachRoot(const Stmt& statement, const Visitor& visit) {
  ForEachPart(statement, visit, [](const Stmt& /*child*/) {});
}

// Calls `visit` with each statement that is directly within `statement`.
template <typename Visitor>
void ForEachChild(const Stmt& statement, const Visitor& visit) {
  ForEachPart(statement, [](ExprId /*root*/) {}, visit);
}

// Calls `visit` with `statement`, and then with each statement within it, at any depth.
template <typename Visitor>
void ForEachStatement(const Stmt& statement, const Visitor& visit) {
  visit(statement);
  ForEachChild(statement, [&](const Stmt& child) { ForEachStatement(child, visit); });
}

}  // namespace sheen::ast
