#include "src/fold/state/literals.h"

#include <limits>

#include "src/analysis/state/syntax.h"
#include "src/base/format.h"
#include "src/sem/constant_text.h"

namespace sheen::fold {
namespace {

// Of a value that is written out in place of an expression.
constexpr uint32_t kMostLiteralBytes = 256;

class ScopedSpelling : public sem::Spelling {
 public:
  explicit ScopedSpelling(const Scope& scope) : scope_(scope) {}

  bool is_shadowed() const { return is_shadowed_; }

  std::string TypeName(const sem::Type* type) const override {
    if (type->is_scalar()) return PredeclaredName(ToText(type->scalar));
    if (type->has_lanes()) return LanesName(type);
    if (type->is_array()) {
      return Format("$0<$1, $2>", PredeclaredName("array"), TypeName(type->element), type->count);
    }
    const ast::Struct* syntax = type->structure->syntax;
    is_shadowed_ |= syntax == nullptr || !scope_.Sees(*syntax);
    return std::string(type->structure->name);
  }

  std::string PredeclaredName(std::string_view name) const override {
    is_shadowed_ |= !scope_.SeesPredeclared(name);
    return std::string(name);
  }

 private:
  std::string LanesName(const sem::Type* type) const {
    const std::string shape = GeneratorName(type);
    const std::string_view scalar = ToText(type->scalar);
    if (type->scalar != sem::ScalarKind::kBool) {
      std::string alias = shape + (type->scalar == sem::ScalarKind::kF16 ? 'h' : scalar.front());
      if (scope_.SeesPredeclared(alias)) return alias;
    }
    return Format("$0<$1>", PredeclaredName(shape), PredeclaredName(scalar));
  }

  const Scope& scope_;
  mutable bool is_shadowed_ = false;
};

// It has no literal, and the subtraction that stands for it would fold for ever.
bool HoldsLowestAbstractInt(sem::Constant value) {
  const sem::Type* type = value.type();
  if (type->scalar != sem::ScalarKind::kAbstractInt) return false;
  if (type->is_scalar()) return value.scalar().as_int() == std::numeric_limits<int64_t>::min();
  for (uint32_t i = 0; i < type->count; ++i) {
    if (HoldsLowestAbstractInt(value.element(i))) return true;
  }
  return false;
}

bool IsSignedLiteral(const ast::Expressions& syntax, ast::ExprId id) {
  return syntax[id].kind == ast::ExprKind::kUnary && syntax[id].op() == ast::Operator::kNegate &&
         syntax[ast::Expressions::operand(id)].kind == ast::ExprKind::kLiteral;
}

}  // namespace

std::optional<std::string> Literals::TypeName(const sem::Type* type) const {
  const ScopedSpelling spelling(scope_);
  std::string name = spelling.TypeName(type);
  return spelling.is_shadowed() ? std::nullopt : std::optional(std::move(name));
}

std::optional<std::string> Literals::ToText(sem::Constant value) const {
  if (value.type()->size > kMostLiteralBytes || sem::HoldsNegativeZero(value) ||
      HoldsLowestAbstractInt(value)) {
    return std::nullopt;
  }
  const ScopedSpelling spelling(scope_);
  std::optional<std::string> text = sem::ToWgsl(value, spelling);
  return spelling.is_shadowed() ? std::nullopt : text;
}

ast::ExprId Literals::WriteScalar(sem::Constant value) {
  const ScopedSpelling spelling(scope_);
  const std::string text = *sem::ToWgsl(value, spelling);
  // Only the lowest i32 needs the name of its type.
  return draft_.Text(spelling.is_shadowed() ? "-2147483647i - 1i" : text);
}

ast::ExprId Literals::WriteWhole(sem::Constant value) {
  const ScopedSpelling spelling(scope_);
  const std::optional<std::string> text = sem::ToWgsl(value, spelling);
  return text && !spelling.is_shadowed() ? draft_.Text(*text) : ast::ExprId();
}

ast::ExprId Literals::Write(sem::Constant value) {
  const std::optional<std::string> text = ToText(value);
  return text ? draft_.Text(*text) : ast::ExprId();
}

bool Literals::Replace(ast::ExprId id, sem::Constant value) {
  const std::optional<std::string> text = ToText(value);
  if (!text) return false;
  const ast::Tree& tree = draft_.program.tree;
  if (*text != tree.Text(tree.expressions.WithoutParentheses(id))) {
    draft_.patch.Replace(id, draft_.Text(*text));
  }
  return true;
}

void Literals::FoldOperations(ast::ExprId root) {
  const sem::Program& program = draft_.program;
  const ast::Expressions& syntax = program.tree.expressions;
  pending_.push_back(root);
  while (!pending_.empty()) {
    const ast::ExprId id = pending_.back();
    pending_.pop_back();
    const ast::ExprId bare = syntax.WithoutParentheses(id);
    if (ast::IsSingleToken(syntax[bare].kind) || IsSignedLiteral(syntax, bare)) continue;
    const bool lists_parts = IsConstructor(program, bare) && !program[bare].type->is_scalar() &&
                             !IsConversion(program, bare);
    const sem::Constant value = program[id].value();
    if (!lists_parts && value && Replace(id, value)) continue;
    const ast::Operands operands(syntax, bare);
    for (const ast::ExprId operand : operands.ids()) pending_.push_back(operand);
  }
}

}  // namespace sheen::fold
