#include "src/analysis/state/syntax.h"
#include "src/fold/interpreter/interpreter.h"
#include "src/intrinsics/overload.h"

namespace sheen::fold {

bool Interpreter::Run(ast::ExprId root) {
  if (!Spend(syntax_.Subtree(root).size())) return false;
  for (ast::ExprId id = syntax_[root].first; id <= root; id = id.next()) {
    if (!Visit(id)) return false;
    while (id != root && syntax_[id].guard != ast::Guard::kNone) {
      const Cell left = (*this)[id];
      if (left.value.scalar().as_bool() == (syntax_[id].guard == ast::Guard::kAnd)) break;
      id = analysis::OperatorGuardedBy(syntax_, id);
      (*this)[id] = left;
    }
  }
  return true;
}

bool Interpreter::Visit(ast::ExprId id) {
  const sem::Expr& expr = program_[id];
  Cell& cell = (*this)[id] = {expr.value()};
  if (expr.has_value() || !analysis::IsEvaluated(expr)) return true;
  if (syntax_[id].kind == ast::ExprKind::kCall && program_.CalledFunction(id) != nullptr) {
    return Invoke(id);
  }
  if (expr.category == sem::Category::kNothing) return false;
  if (!expr.is_reference() && !expr.type->is_pointer()) {
    cell.value = Compute(id);
    return static_cast<bool>(cell.value);
  }
  cell.path = PathOf(id);
  if (cell.path == nullptr) return false;
  if (expr.category == sem::Category::kLoadedReference) cell.value = Load(*cell.path);
  return true;
}

const Interpreter::Path* Interpreter::PathOf(ast::ExprId id) {
  const ast::ExprKind kind = syntax_[id].kind;
  if (kind == ast::ExprKind::kName) return variables_[program_[id].decl().index()].path;
  if (kind == ast::ExprKind::kCall) return nullptr;
  const Path* base = (*this)[ast::Operands(syntax_, id).ids()[0]].path;
  if (kind != ast::ExprKind::kIndex && kind != ast::ExprKind::kMember) return base;
  if (kind == ast::ExprKind::kMember && program_[id].type->is_vector() &&
      WithoutPointer(program_[ast::Expressions::operand(id)].type)->is_vector()) {
    return ViewOf(*base, program_[id].swizzle());
  }
  const std::optional<uint32_t> position = PositionOf(id);
  if (!position) return nullptr;
  return base->view.count > 0 ? arena_.New<Path>(base->parent, base->view.components[*position])
                              : arena_.New<Path>(base, *position);
}

// A swizzle of a swizzle is one swizzle of the vector.
const Interpreter::Path* Interpreter::ViewOf(const Path& base, sem::Swizzle lanes) {
  if (base.view.count == 0) return arena_.New<Path>(&base, 0U, lanes);
  for (uint32_t i = 0; i < lanes.count; ++i) {
    lanes.components[i] = base.view.components[lanes.components[i]];
  }
  return arena_.New<Path>(base.parent, 0U, lanes);
}

// Gives nothing for an index that is out of range.
std::optional<uint32_t> Interpreter::PositionOf(ast::ExprId access) {
  const sem::Type* base = WithoutPointer(program_[ast::Operands(syntax_, access).ids()[0]].type);
  if (syntax_[access].kind == ast::ExprKind::kMember) {
    return base->is_vector() ? program_[access].swizzle().components[0] : program_[access].member();
  }
  const int64_t index = (*this)[ast::Expressions::right(access)].value.scalar().as_int();
  if (index < 0 || index >= base->count) return std::nullopt;
  return static_cast<uint32_t>(index);
}

sem::Constant Interpreter::Compute(ast::ExprId id) {
  const sem::Expr& expr = program_[id];
  const ast::ExprKind kind = syntax_[id].kind;
  if (kind == ast::ExprKind::kName) return variables_[expr.decl().index()].value;
  operands_.clear();
  const ast::Operands operands(syntax_, id);
  for (const ast::ExprId operand : operands.ids()) {
    const Cell& cell = (*this)[operand];
    operands_.push_back(cell.value ? cell.value : Load(*cell.path));
  }
  if (kind == ast::ExprKind::kParenthesized) return operands_[0];
  if (kind == ast::ExprKind::kMember && operands_[0].type()->is_vector()) {
    return eval_.Swizzle(operands_[0], expr.swizzle());
  }
  if (kind == ast::ExprKind::kMember || kind == ast::ExprKind::kIndex) {
    const std::optional<uint32_t> position = PositionOf(id);
    return position ? operands_[0].element(*position) : sem::Constant();
  }
  if (analysis::IsConstructor(program_, id)) {
    return analysis::IsConversion(program_, id) ? eval_.Convert(expr.type, operands_[0])
                                                : eval_.Construct(expr.type, operands_);
  }
  const intrinsics::Overload& overload = intrinsics::GetOverload(expr.overload());
  return overload.evaluate != nullptr ? overload.Evaluate(eval_, expr.type, operands_)
                                      : sem::Constant();
}

bool Interpreter::Invoke(ast::ExprId call) {
  const sem::Function& callee = *program_.CalledFunction(call);
  const std::span<const ast::ExprId> arguments = syntax_.arguments(call);
  for (size_t i = 0; i < arguments.size(); ++i) {
    variables_[callee.parameters[i]->id().index()] = (*this)[arguments[i]];
  }
  if (Execute(*callee.node().body) == Flow::kFailure) return false;
  (*this)[call].value = result_;
  return true;
}

sem::Constant Interpreter::Load(const Path& path) {
  if (path.view.count > 0) return eval_.Swizzle(Load(*path.parent), path.view);
  return path.parent != nullptr ? Load(*path.parent).element(path.position)
                                : variables_[path.position].value;
}

bool Interpreter::Store(const Path& path, sem::Constant value) {
  const Path* part = &path;
  for (; part->parent != nullptr; part = part->parent) {
    const sem::Constant whole = Load(*part->parent);
    if (!Spend(whole.type()->count)) return false;
    operands_.clear();
    for (uint32_t i = 0; i < whole.type()->count; ++i) operands_.push_back(whole.element(i));
    if (part->view.count == 0) operands_[part->position] = value;
    for (uint32_t i = 0; i < part->view.count; ++i) {
      operands_[part->view.components[i]] = value.element(i);
    }
    value = eval_.Construct(whole.type(), operands_);
  }
  variables_[part->position].value = value;
  return true;
}

}  // namespace sheen::fold
