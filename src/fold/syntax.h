#pragma once

#include <array>
#include <span>

#include "src/sem/program.h"

// Questions about resolved syntax that several passes ask.
namespace sheen::fold {

// The expressions from whose values an expression is made, in evaluation order.
class Operands {
 public:
  Operands(const ast::Expressions& syntax, ast::ExprId id) {
    using enum ast::ExprKind;
    const ast::ExprKind kind = syntax[id].kind;
    if (kind == kCall) {
      ids_ = syntax.arguments(id);
    } else if (kind == kBinary || kind == kIndex) {
      pair_ = {syntax.left(id), ast::Expressions::right(id)};
      ids_ = pair_;
    } else if (kind >= kParenthesized) {
      pair_[0] = ast::Expressions::operand(id);
      ids_ = {pair_.data(), 1};
    }
  }
  Operands(const Operands&) = delete;
  Operands& operator=(const Operands&) = delete;

  std::span<const ast::ExprId> ids() const { return ids_; }

 private:
  std::array<ast::ExprId, 2> pair_;
  std::span<const ast::ExprId> ids_;
};

// The `&&` or `||` whose left operand is `left`.
inline ast::ExprId OperatorGuardedBy(const ast::Expressions& syntax, ast::ExprId left) {
  ast::ExprId id = left.next();
  while (syntax[id].kind != ast::ExprKind::kBinary || syntax.left(id) != left) id = id.next();
  return id;
}

// The variable that an expression is the bare name of, or null.
inline const sem::Variable* NamedVariable(const sem::Program& program, ast::ExprId id) {
  id = program.tree.expressions.WithoutParentheses(id);
  if (program.tree.expressions[id].kind != ast::ExprKind::kName) return nullptr;
  const sem::Decl* decl = program.DeclOf(id);
  return decl != nullptr ? decl->TryAs<sem::Variable>() : nullptr;
}

inline sem::Category CalleeOf(const sem::Program& program, ast::ExprId call) {
  return program[program.tree.expressions.callee(call)].category;
}

inline bool IsConstructor(const sem::Program& program, ast::ExprId id) {
  if (program.tree.expressions[id].kind != ast::ExprKind::kCall) return false;
  const sem::Category callee = CalleeOf(program, id);
  return callee == sem::Category::kType || callee == sem::Category::kTypeGenerator;
}

// Whether a constructor is one such as `f32(i)` or `vec3f(v)`.
inline bool IsConversion(const sem::Program& program, ast::ExprId constructor) {
  const std::span<const ast::ExprId> arguments = program.tree.expressions.arguments(constructor);
  const sem::Type* type = program[constructor].type;
  return arguments.size() == 1 && type->has_lanes() &&
         sem::HaveSameShape(program[arguments[0]].type, type);
}

// What a member or an index is taken of, whether or not a pointer leads to it.
inline const sem::Type* CompositeType(const sem::Expr& base) {
  return base.type->is_pointer() ? base.type->element : base.type;
}

// Whether the variable is a `var` that ends with its function.
inline bool IsLocalVar(const sem::Variable& variable) {
  return variable.Is(ast::VariableKind::kVar) && variable.space == sem::AddressSpace::kFunction;
}

// The parts that `loop`, `for` and `while` have between them. All but the body are optional.
struct LoopParts {
  static LoopParts Of(const ast::Stmt& statement) {
    if (const auto* loop = statement.TryAs<ast::ForStmt>()) {
      return {loop->initializer, loop->condition, loop->body, loop->update};
    }
    if (const auto* loop = statement.TryAs<ast::WhileStmt>()) {
      return {nullptr, loop->condition, loop->body, nullptr};
    }
    const auto& loop = statement.As<ast::LoopStmt>();
    return {nullptr, {}, loop.body, loop.continuing};
  }

  const ast::Stmt* initializer;
  ast::ExprId condition;
  const ast::Block* body;
  const ast::Stmt* step;  // An update, or a `continuing` block.
};

constexpr bool IsLoop(ast::StmtKind kind) {
  return kind >= ast::StmtKind::kLoop && kind <= ast::StmtKind::kWhile;
}

// A loop that never ends is a dynamic error, which need not be kept. But only one that is written
// to count is taken to end.
inline bool MayNeverEnd(const ast::Stmt& loop) {
  const LoopParts parts = LoopParts::Of(loop);
  return !parts.condition || parts.step == nullptr;
}

// Calls `visit` with each statement that is directly within `statement`.
template <typename Visitor>
void ForEachChild(const ast::Stmt& statement, const Visitor& visit) {
  if (const auto* block = statement.TryAs<ast::Block>()) {
    for (const ast::Stmt* inner : block->statements) visit(*inner);
  } else if (const auto* branch = statement.TryAs<ast::IfStmt>()) {
    for (const ast::IfClause& clause : branch->clauses) visit(*clause.body);
    if (branch->otherwise != nullptr) visit(*branch->otherwise);
  } else if (const auto* choice = statement.TryAs<ast::SwitchStmt>()) {
    for (const ast::SwitchClause& clause : choice->clauses) visit(*clause.body);
  } else if (IsLoop(statement.kind)) {
    const LoopParts loop = LoopParts::Of(statement);
    if (loop.initializer != nullptr) visit(*loop.initializer);
    visit(*loop.body);
    if (loop.step != nullptr) visit(*loop.step);
  }
}

// Calls `visit` with the root of each expression of `statement` itself.
template <typename Visitor>
void ForEachRoot(const ast::Stmt& statement, const Visitor& visit) {
  const auto visit_any = [&](auto... ids) { ((ids ? visit(ids) : void()), ...); };
  switch (statement.kind) {
    using enum ast::StmtKind;
    case kDeclare: {
      const ast::Variable& variable = *statement.As<ast::DeclareStmt>().variable;
      return visit_any(variable.type, variable.initializer);
    }
    case kAssign:
      return visit_any(statement.As<ast::AssignStmt>().target,
                       statement.As<ast::AssignStmt>().value);
    case kIncrement:
      return visit(statement.As<ast::IncrementStmt>().target);
    case kCall:
      return visit(statement.As<ast::CallStmt>().call);
    case kIf:
      for (const ast::IfClause& clause : statement.As<ast::IfStmt>().clauses) {
        visit(clause.condition);
      }
      return;
    case kSwitch:
      for (const ast::SwitchClause& clause : statement.As<ast::SwitchStmt>().clauses) {
        for (const ast::CaseSelector& selector : clause.selectors) visit_any(selector.value);
      }
      return visit(statement.As<ast::SwitchStmt>().selector);
    case kFor:
    case kWhile:
      return visit_any(LoopParts::Of(statement).condition);
    case kBreakIf:
      return visit(statement.As<ast::BreakIfStmt>().condition);
    case kReturn:
      return visit_any(statement.As<ast::ReturnStmt>().value);
    default:
      return;
  }
}

// What an assignment or an increment writes to. None for any other statement, and for `_ = e`.
inline ast::ExprId TargetOf(const ast::Stmt& statement) {
  if (const auto* assign = statement.TryAs<ast::AssignStmt>()) return assign->target;
  const auto* increment = statement.TryAs<ast::IncrementStmt>();
  return increment != nullptr ? increment->target : ast::ExprId();
}

}  // namespace sheen::fold
