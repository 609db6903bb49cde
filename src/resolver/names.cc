#include "src/resolver/names.h"

#include <algorithm>

#include "src/intrinsics/builtin.h"
#include "src/resolver/operands.h"
#include "src/resolver/predeclared.h"
#include "src/resolver/type_generators.h"

namespace sheen::resolver {
namespace {

void NameVariable(Context& context, ast::ExprId id, const sem::Variable& variable) {
  sem::Expr& expr = context[id];
  expr.type = variable.type;
  if (!variable.Is(ast::VariableKind::kConst) && !variable.Is(ast::VariableKind::kOverride)) {
    expr.category =
        variable.Is(ast::VariableKind::kVar) ? sem::Category::kReference : sem::Category::kValue;
    expr.set_root(variable.root);
    return;
  }
  expr.category = sem::Category::kValue;
  expr.stage = variable.Is(ast::VariableKind::kConst) ? sem::Stage::kConst : sem::Stage::kOverride;
  if (variable.has_value && !context.IsSkipped(id)) expr.set_value({variable.type, variable.data});
}

bool HasSignature(const sem::Function& function) {
  const ast::Function& node = function.node();
  return function.parameters.size() == node.parameters.size() &&
         (function.type != nullptr || !node.return_type) &&
         std::ranges::all_of(function.parameters, &sem::Variable::type);
}

void NameDeclaration(Context& context, ast::ExprId id, const sem::Decl& decl) {
  if (context.syntax[id].kind == ast::ExprKind::kTemplatedName) [[unlikely]] {
    context.Error("bad-template-argument"_code, id, "'$0' takes no template arguments", decl.name())
        .AddNote(decl.syntax->name.span, "'$0' is declared here", decl.name());
  } else if (const auto* function = decl.TryAs<sem::Function>()) {
    if (HasSignature(*function)) context[id].category = sem::Category::kFunction;
  } else if (decl.type == nullptr) {
    return;
  } else if (const auto* variable = decl.TryAs<sem::Variable>()) {
    NameVariable(context, id, *variable);
  } else {
    context[id].category = sem::Category::kType;
    context[id].type = decl.type;
  }
}

void NameEnumerant(Context& context, ast::ExprId id, Predeclared enumerant) {
  const Span span = context.SpanOf(id);
  if (context.syntax[id].kind == ast::ExprKind::kTemplatedName) {
    context.Error("bad-template-argument"_code, id, "'$0' takes no template arguments",
                  context.tree.Text(context.syntax.name(id)));
    return;
  }
  if (enumerant.kind == Predeclared::Kind::kTexelFormat &&
      sem::IsTier1(enumerant.as<sem::TexelFormat>())) {
    context.Require(Feature::kTextureFormatsTier1, span, "this texel format");
  } else if (enumerant.kind == Predeclared::Kind::kAddressSpace &&
             enumerant.as<sem::AddressSpace>() == sem::AddressSpace::kImmediate) {
    context.Require(Feature::kImmediateAddressSpace, span, "the 'immediate' address space");
  }
  context[id].category = sem::Category::kEnumerant;
}

// Overload resolution decides whether this builtin takes a template argument.
void NameBuiltin(Context& context, ast::ExprId id, intrinsics::Builtin builtin) {
  const std::span<const ast::ExprId> arguments = context.syntax.template_arguments(id);
  if (arguments.size() > 1) {
    context.Error("bad-template-argument"_code, id, "'$0' cannot take $1", builtin,
                  CountOf(arguments.size(), "template argument"));
    return;
  }
  if (!arguments.empty()) {
    context[id].type = AsType(context, arguments[0]);
    if (context[id].type == nullptr) return;
  }
  context[id].category = sem::Category::kBuiltin;
}

void NameType(Context& context, ast::ExprId id, Predeclared name) {
  sem::Expr& expr = context[id];
  const bool is_bare = context.syntax[id].kind == ast::ExprKind::kName;
  if (is_bare &&
      (name.kind == Predeclared::Kind::kLaneGenerator || name.kind == Predeclared::Kind::kArray)) {
    expr.category = sem::Category::kTypeGenerator;
    return;
  }
  const bool is_lane_type = name.kind == Predeclared::Kind::kLaneType;
  expr.type = is_bare && is_lane_type ? name.lane_type() : GenerateType(context, id, name);
  if (expr.type == nullptr) return;
  expr.category = sem::Category::kType;
  if (is_lane_type && expr.type->scalar == sem::ScalarKind::kF16) {
    context.Require(Feature::kF16, context.SpanOf(id), "the type 'f16'");
  }
}

}  // namespace

void ResolveName(Context& context, ast::ExprId id) {
  if (const sem::Decl* decl = context.program.DeclOf(id))
    return NameDeclaration(context, id, *decl);

  const Predeclared name = Predeclared::Of(context[id]);
  switch (name.kind) {
    case Predeclared::Kind::kNone:
      return;
    case Predeclared::Kind::kAccess:
    case Predeclared::Kind::kAddressSpace:
    case Predeclared::Kind::kTexelFormat:
      return NameEnumerant(context, id, name);
    case Predeclared::Kind::kBuiltin:
      return NameBuiltin(context, id, name.as<intrinsics::Builtin>());
    default:
      return NameType(context, id, name);
  }
}

}  // namespace sheen::resolver
