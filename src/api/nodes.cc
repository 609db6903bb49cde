#include "sheen/nodes.h"

#include "src/api/bridge.h"
#include "src/ast/walk.h"

namespace sheen {
namespace {

using api::Bridge;

StatementKind ToPublic(ast::StmtKind kind) {
  switch (kind) {
    case ast::StmtKind::kBlock:
      return StatementKind::kBlock;
    case ast::StmtKind::kDeclare:
      return StatementKind::kDeclaration;
    case ast::StmtKind::kAssign:
      return StatementKind::kAssignment;
    case ast::StmtKind::kIncrement:
      return StatementKind::kIncrement;
    case ast::StmtKind::kCall:
      return StatementKind::kCall;
    case ast::StmtKind::kIf:
      return StatementKind::kIf;
    case ast::StmtKind::kSwitch:
      return StatementKind::kSwitch;
    case ast::StmtKind::kLoop:
      return StatementKind::kLoop;
    case ast::StmtKind::kFor:
      return StatementKind::kFor;
    case ast::StmtKind::kWhile:
      return StatementKind::kWhile;
    case ast::StmtKind::kBreak:
      return StatementKind::kBreak;
    case ast::StmtKind::kContinue:
      return StatementKind::kContinue;
    case ast::StmtKind::kDiscard:
      return StatementKind::kDiscard;
    case ast::StmtKind::kBreakIf:
      return StatementKind::kBreakIf;
    case ast::StmtKind::kReturn:
      return StatementKind::kReturn;
    case ast::StmtKind::kConstAssert:
      return StatementKind::kConstAssert;
    case ast::StmtKind::kError:
      break;
  }
  return StatementKind::kError;
}

DeclarationKind ToPublic(ast::VariableKind kind) {
  switch (kind) {
    case ast::VariableKind::kConst:
      return DeclarationKind::kConst;
    case ast::VariableKind::kOverride:
      return DeclarationKind::kOverride;
    case ast::VariableKind::kLet:
      return DeclarationKind::kLet;
    case ast::VariableKind::kVar:
      return DeclarationKind::kVar;
    case ast::VariableKind::kParameter:
      break;
  }
  return DeclarationKind::kParameter;
}

EvaluationStage ToPublic(sem::Stage stage) {
  if (stage == sem::Stage::kConst) return EvaluationStage::kConstant;
  return stage == sem::Stage::kOverride ? EvaluationStage::kOverride : EvaluationStage::kRuntime;
}

const ast::Expressions& TreeOf(const Expression& expression) {
  return Bridge::OwnerOf(expression)->syntax->tree.expressions;
}
const ast::Expr& NodeOf(const Expression& expression) {
  return TreeOf(expression)[Bridge::Unwrap(expression)];
}
const sem::Expr& MeaningOf(const Expression& expression) {
  return (*Bridge::OwnerOf(expression)->program)[Bridge::Unwrap(expression)];
}

}  // namespace

std::string_view ToString(EvaluationStage stage) {
  if (stage == EvaluationStage::kConstant) return "constant";
  return stage == EvaluationStage::kOverride ? "override" : "runtime";
}

std::string_view ToString(DeclarationKind kind) {
  switch (kind) {
    case DeclarationKind::kConst:
      return "const";
    case DeclarationKind::kOverride:
      return "override";
    case DeclarationKind::kLet:
      return "let";
    case DeclarationKind::kVar:
      return "var";
    case DeclarationKind::kParameter:
      return "parameter";
    case DeclarationKind::kFunction:
      return "fn";
    case DeclarationKind::kStruct:
      return "struct";
    case DeclarationKind::kAlias:
      return "alias";
    case DeclarationKind::kConstAssert:
      return "const_assert";
    case DeclarationKind::kError:
      break;
  }
  return "error";
}

ExpressionKind Expression::kind() const {
  switch (NodeOf(*this).kind) {
    case ast::ExprKind::kLiteral:
      return ExpressionKind::kLiteral;
    case ast::ExprKind::kName:
    case ast::ExprKind::kTemplatedName:
      return ExpressionKind::kName;
    case ast::ExprKind::kParenthesized:
      return ExpressionKind::kParenthesized;
    case ast::ExprKind::kUnary:
      return ExpressionKind::kUnary;
    case ast::ExprKind::kBinary:
      return ExpressionKind::kBinary;
    case ast::ExprKind::kIndex:
      return ExpressionKind::kIndex;
    case ast::ExprKind::kMember:
      return ExpressionKind::kMember;
    case ast::ExprKind::kCall:
      return ExpressionKind::kCall;
    case ast::ExprKind::kError:
      break;
  }
  return ExpressionKind::kError;
}

Location Expression::location() const { return Bridge::Wrap(owner_->syntax, NodeOf(*this).span); }

std::string_view Expression::name() const {
  const ast::Tree& tree = owner_->syntax->tree;
  const ast::ExprId id(id_);
  switch (kind()) {
    case ExpressionKind::kName:
    case ExpressionKind::kMember:
      return owner_->syntax->WrittenNameOf(tree.Text(tree.expressions.name(id)));
    case ExpressionKind::kUnary:
    case ExpressionKind::kBinary:
      return ast::ToText(NodeOf(*this).op());
    case ExpressionKind::kCall:
      return owner_->syntax->WrittenNameOf(
          tree.Text(tree.expressions.name(tree.expressions.callee(id))));
    default:
      return "";
  }
}

std::vector<Expression> Expression::operands() const {
  const ast::Expressions& tree = TreeOf(*this);
  const ast::ExprId id(id_);
  const ast::Operands parts(tree, id);
  std::vector<Expression> operands;
  for (const ast::ExprId part :
       kind() == ExpressionKind::kName ? tree.template_arguments(id) : parts.ids()) {
    operands.push_back(Bridge::Wrap(owner_, part));
  }
  return operands;
}

std::optional<Declaration> Expression::declaration() const {
  if (kind() == ExpressionKind::kCall) {
    return Bridge::Wrap(owner_, TreeOf(*this).callee(ast::ExprId(id_))).declaration();
  }
  if (kind() != ExpressionKind::kName || !MeaningOf(*this).names_declaration()) return std::nullopt;
  return Bridge::Wrap(owner_, MeaningOf(*this).decl());
}

std::optional<Type> Expression::type() const {
  const bool has_type = stage() || MeaningOf(*this).category == sem::Category::kType;
  return has_type ? Bridge::Wrap(owner_, MeaningOf(*this).type) : std::nullopt;
}

std::optional<EvaluationStage> Expression::stage() const {
  const sem::Expr& meaning = MeaningOf(*this);
  if (!meaning.is_value() && !meaning.is_reference()) return std::nullopt;
  return ToPublic(meaning.stage);
}

std::optional<Value> Expression::value() const {
  return Bridge::Wrap(owner_, MeaningOf(*this).value(), NodeOf(*this).span);
}

std::optional<Value> Expression::unconverted_value() const {
  if (!MeaningOf(*this).was_converted()) return std::nullopt;
  return Bridge::Wrap(owner_, MeaningOf(*this).original_value(), NodeOf(*this).span);
}

StatementKind Statement::kind() const { return ToPublic(Bridge::Unwrap(*this).kind); }

Location Statement::location() const {
  return Bridge::Wrap(owner_->syntax, Bridge::Unwrap(*this).span);
}

std::vector<Expression> Statement::expressions() const {
  std::vector<Expression> roots;
  if (kind() == StatementKind::kDeclaration) return roots;
  ForEachRoot(Bridge::Unwrap(*this),
              [&](ast::ExprId root) { roots.push_back(Bridge::Wrap(owner_, root)); });
  return roots;
}

std::vector<Statement> Statement::children() const {
  std::vector<Statement> children;
  ForEachChild(Bridge::Unwrap(*this),
               [&](const ast::Stmt& child) { children.push_back(Bridge::Wrap(owner_, child)); });
  return children;
}

std::optional<Declaration> Statement::declaration() const {
  const auto* declare = Bridge::Unwrap(*this).TryAs<ast::DeclareStmt>();
  if (declare == nullptr) return std::nullopt;
  return Bridge::Wrap(owner_, declare->variable->id);
}

DeclarationKind Declaration::kind() const {
  const ast::Decl& node = *Bridge::Unwrap(*this).syntax;
  switch (node.kind) {
    case ast::DeclKind::kFunction:
      return DeclarationKind::kFunction;
    case ast::DeclKind::kStruct:
      return DeclarationKind::kStruct;
    case ast::DeclKind::kAlias:
      return DeclarationKind::kAlias;
    case ast::DeclKind::kConstAssert:
      return DeclarationKind::kConstAssert;
    case ast::DeclKind::kError:
      return DeclarationKind::kError;
    case ast::DeclKind::kVariable:
      break;
  }
  return ToPublic(node.As<ast::Variable>().variable_kind);
}

Location Declaration::location() const {
  return Bridge::Wrap(owner_->syntax, Bridge::Unwrap(*this).syntax->span);
}

std::string_view Declaration::name() const {
  return owner_->syntax->WrittenNameOf(Bridge::Unwrap(*this).name());
}

std::optional<Type> Declaration::type() const {
  return Bridge::Wrap(owner_, Bridge::Unwrap(*this).type);
}

std::optional<EvaluationStage> Declaration::stage() const {
  if (kind() == DeclarationKind::kConst) return EvaluationStage::kConstant;
  if (kind() == DeclarationKind::kOverride) return EvaluationStage::kOverride;
  if (Bridge::Unwrap(*this).syntax->Is<ast::Variable>()) return EvaluationStage::kRuntime;
  return std::nullopt;
}

std::optional<Value> Declaration::value() const {
  const auto* variable = Bridge::Unwrap(*this).TryAs<sem::Variable>();
  if (variable == nullptr) return std::nullopt;
  return Bridge::Wrap(owner_, variable->value(), variable->syntax->name.span);
}

std::optional<Expression> Declaration::initializer() const {
  const ast::Decl& node = *Bridge::Unwrap(*this).syntax;
  ast::ExprId id;
  if (const auto* variable = node.TryAs<ast::Variable>()) id = variable->initializer;
  if (const auto* assertion = node.TryAs<ast::ConstAssert>()) id = assertion->condition;
  return id ? std::optional(Bridge::Wrap(owner_, id)) : std::nullopt;
}

std::vector<Declaration> Declaration::parameters() const {
  std::vector<Declaration> parameters;
  if (const auto* function = Bridge::Unwrap(*this).syntax->TryAs<ast::Function>()) {
    for (const ast::Variable* parameter : function->parameters) {
      parameters.push_back(Bridge::Wrap(owner_, parameter->id));
    }
  }
  return parameters;
}

std::optional<Statement> Declaration::body() const {
  const auto* function = Bridge::Unwrap(*this).syntax->TryAs<ast::Function>();
  if (function == nullptr) return std::nullopt;
  return Bridge::Wrap(owner_, *function->body);
}

}  // namespace sheen
