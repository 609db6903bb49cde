#include "src/resolver/operands.h"

#include "src/resolver/access.h"
#include "src/resolver/fixes.h"

namespace sheen::resolver {
namespace {

template <typename Enum>
std::optional<Enum> AsEnumerant(Context& context, ast::ExprId id, Predeclared::Kind kind,
                                std::string_view wanted) {
  const sem::Expr& expr = context[id];
  if (expr.category == sem::Category::kEnumerant && Predeclared::Of(expr).kind == kind) {
    return Predeclared::Of(expr).as<Enum>();
  }
  if (!expr.is_error())
    context.Error("wrong-kind"_code, id, "expected $0, found $1", wanted, Describe(context, id));
  return std::nullopt;
}

// Points at the first name in `root` that makes it later than `latest`.
void ExplainStage(Context& context, ast::ExprId root, sem::Stage latest, diag::Diagnostic& error) {
  for (const ast::ExprId id : context.syntax.Subtree(root)) {
    const sem::Expr& expr = context[id];
    if (expr.stage <= latest || !(expr.is_value() || expr.is_reference())) continue;
    if (context.syntax[id].kind == ast::ExprKind::kCall) {
      error.AddNote(context.SpanOf(id), "'$0' can only be called at run time",
                    context.tree.Text(context.syntax.callee(id)));
    } else if (context.syntax[id].kind == ast::ExprKind::kName) {
      const sem::Variable& variable = *context.program.DeclOf(expr)->TryAs<sem::Variable>();
      error.AddNote(variable.syntax->name.span, "the $0 '$1' has no value until $2", variable.kind,
                    variable.name(),
                    expr.stage == sem::Stage::kOverride ? "pipeline creation" : "run time");
    }
    return;
  }
}

}  // namespace

std::string Describe(Context& context, ast::ExprId id) {
  const sem::Expr& expr = context[id];
  const ast::ExprId bare = context.syntax.WithoutParentheses(id);
  switch (expr.category) {
    case sem::Category::kType:
      return Format("the type '$0'", expr.type);
    case sem::Category::kTypeGenerator:
      return Format("'$0' without its template arguments", context.tree.Text(bare));
    case sem::Category::kFunction:
    case sem::Category::kBuiltin:
      return Format("the function '$0'", context.tree.Text(bare));
    case sem::Category::kEnumerant:
      return Format("the enumerant '$0'", context.tree.Text(bare));
    case sem::Category::kNothing:
      return Format("a call of '$0', which returns nothing",
                    context.tree.Text(context.syntax.callee(bare)));
    default:
      break;
  }
  if (context.syntax[bare].kind != ast::ExprKind::kName) {
    return Format("a value of type '$0'", expr.type);
  }
  return Format("the $0 '$1'", context.program.DeclOf(expr)->TryAs<sem::Variable>()->kind,
                context.program.DeclOf(expr)->name());
}

void ReportNotAValue(Context& context, ast::ExprId id) {
  const sem::Expr& expr = context[id];
  if (expr.is_error()) return;
  if (expr.category != sem::Category::kReference) {
    context.Error("wrong-kind"_code, id, "expected a value, found $0", Describe(context, id));
  } else if (expr.type->Is(sem::TypeKind::kAtomic)) {
    context.Error("not-constructible"_code, id,
                  "an '$0' cannot be read directly; pass its address, with '&', to a builtin such "
                  "as 'atomicLoad'",
                  expr.type);
  } else {
    context
        .Error("not-constructible"_code, id,
               "a whole '$0' cannot be read, as that type is not constructible", expr.type)
        .AddNote(std::nullopt, "where a pointer is wanted, take its address with '&'");
  }
}

void Materialize(Context& context, ast::ExprId id, const sem::Type* type) {
  sem::Expr& expr = context[id];
  const sem::Constant original = expr.value();
  if (!original && context.syntax[id].kind == ast::ExprKind::kIndex &&
      context.types.Concretize(expr.type) != context.types.Concretize(type) &&
      context.IsSkipped(id)) {
    context.Warn("chrome-refuses"_code, context.SpanOf(id),
                 "Chrome takes this for an '$0', as '&&' or '||' skips it, and so refuses its use",
                 context.types.Concretize(expr.type));
  }
  expr.type = type;
  if (!original) return;
  const sem::Constant converted = context.eval.Convert(type, original);
  if (!converted) return context.SetResult(id, converted);
  expr.set_conversion(context.program.arena.New<sem::Conversion>(original, converted.data()));
}

diag::Diagnostic& ReportWrongType(Context& context, ast::ExprId id, const sem::Type* type,
                                  std::string_view what) {
  const sem::Type* found = context[id].type;
  diag::Diagnostic& error = context.Error(
      "type-mismatch"_code, id, "$0 must have type '$1', but has type '$2'", what, type, found);
  if (OfferConversion(context, id, type, error)) return error;
  if (found->is_pointer() && found->element == type) {
    const uint32_t begin = context.SpanOf(id).begin;
    if (context.syntax[id].kind == ast::ExprKind::kUnary) {
      error.AddFix("remove the '&'", {{{begin, begin + 1}, ""}});
    } else {
      OfferPrefix(context, id, "*", error);
    }
  } else if (type->is_pointer() && type->element == found && context[id].is_reference() &&
             !IsVectorComponent(context, id)) {
    OfferPrefix(context, id, "&", error);
  }
  return error;
}

const sem::Type* CommonType(Context& context, std::span<const ast::ExprId> values) {
  // The conversions form chains, so the common type is always that of one of the values.
  const sem::Type* common = context[values.front()].type;
  for (const ast::ExprId value : values) {
    const sem::Type* type = context[value].type;
    if (sem::ConvertsAutomatically(type, common)) continue;
    if (!sem::ConvertsAutomatically(common, type)) return nullptr;
    common = type;
  }
  return common;
}

bool RequireStage(Context& context, ast::ExprId id, sem::Stage latest, std::string_view what) {
  if (context[id].stage <= latest) return true;
  ExplainStage(
      context, id, latest,
      context.Error("not-constant"_code, id, "$0 must be $1", what,
                    latest == sem::Stage::kConst ? "a const-expression"
                                                 : "a const-expression or an override-expression"));
  return false;
}

bool RequireInteger(Context& context, ast::ExprId id, sem::Stage latest, std::string_view what) {
  const sem::Type* type = Load(context, id);
  if (type == nullptr) return false;
  if (!type->is_integer_scalar()) {
    context.Error("type-mismatch"_code, id, "$0 must be an i32 or a u32, but has type '$1'", what,
                  type);
    return false;
  }
  Concretize(context, id);
  return RequireStage(context, id, latest, what);
}

const sem::Type* AsType(Context& context, ast::ExprId id) {
  const sem::Expr& expr = context[id];
  if (expr.category == sem::Category::kType) return expr.type;
  if (!expr.is_error())
    context.Error("wrong-kind"_code, id, "expected a type, found $0", Describe(context, id));
  return nullptr;
}

std::optional<sem::Access> AsAccess(Context& context, ast::ExprId id) {
  return AsEnumerant<sem::Access>(context, id, Predeclared::Kind::kAccess, "an access mode");
}

std::optional<sem::AddressSpace> AsAddressSpace(Context& context, ast::ExprId id) {
  return AsEnumerant<sem::AddressSpace>(context, id, Predeclared::Kind::kAddressSpace,
                                        "an address space");
}

std::optional<sem::TexelFormat> AsTexelFormat(Context& context, ast::ExprId id) {
  return AsEnumerant<sem::TexelFormat>(context, id, Predeclared::Kind::kTexelFormat,
                                       "a texel format");
}

std::optional<sem::Access> AccessIn(Context& context, sem::AddressSpace space,
                                    ast::ExprId written) {
  if (!written) return sem::DefaultAccess(space);
  const std::optional<sem::Access> access = AsAccess(context, written);
  if (!access) return std::nullopt;
  if (space != sem::AddressSpace::kStorage) {
    context.Error("bad-access-mode"_code, written,
                  "only the 'storage' address space takes an access mode, not '$0'", space);
    return std::nullopt;
  }
  if (access == sem::Access::kWrite) {
    context.Error("bad-access-mode"_code, written,
                  "'storage' memory is 'read' or 'read_write', never 'write'");
    return std::nullopt;
  }
  return access;
}

}  // namespace sheen::resolver
