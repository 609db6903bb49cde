#include "src/resolver/calls.h"

#include <span>

#include "src/intrinsics/overload.h"
#include "src/resolver/constructors.h"
#include "src/resolver/intrinsic_calls.h"
#include "src/resolver/operands.h"

namespace sheen::resolver {
namespace {

// A pointer to a buffer of fixed size can be passed as one to a smaller or runtime-sized buffer.
bool IsBufferConversion(const sem::Type* from, const sem::Type* to) {
  if (!from->is_pointer() || !to->is_pointer()) return false;
  if (from->space != to->space || from->access != to->access) return false;
  const sem::Type* source = from->element;
  const sem::Type* target = to->element;
  if (!source->Is(sem::TypeKind::kBuffer) || !target->Is(sem::TypeKind::kBuffer)) return false;
  return target->is_runtime_sized() ||
         (source->override_count == nullptr && target->override_count == nullptr &&
          target->count < source->count);
}

void ResolveUserCall(Context& context, ast::ExprId id, const sem::Function& function) {
  const std::span<const ast::ExprId> arguments = context.syntax.arguments(id);
  if (!LoadAll(context, arguments)) return;
  if (arguments.size() != function.parameters.size()) {
    context
        .Error("argument-count"_code, id, "'$0' takes $1, but is given $2", function.name(),
               CountOf(function.parameters.size(), "argument"), arguments.size())
        .AddNote(function.syntax->name.span, "'$0' is declared here", function.name());
    return;
  }

  bool all_fit = true;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const sem::Variable& parameter = *function.parameters[i];
    if (TryConvert(context, arguments[i], parameter.type)) continue;
    if (IsBufferConversion(context[arguments[i]].type, parameter.type)) continue;
    ReportWrongType(context, arguments[i], parameter.type,
                    Format("argument $0 of '$1'", i + 1, function.name()))
        .AddNote(parameter.syntax->span, "the parameter is declared here");
    all_fit = false;
  }
  if (!all_fit) return;
  context.SetValueType(id, function.type, sem::Stage::kRuntime);
  if (function.type == nullptr) context[id].category = sem::Category::kNothing;
  context.user_calls.push_back(id);
}

}  // namespace

void ResolveCall(Context& context, ast::ExprId id) {
  const ast::ExprId callee = context.syntax.callee(id);
  switch (context[callee].category) {
    case sem::Category::kType:
    case sem::Category::kTypeGenerator:
      return ResolveConstructor(context, id);
    case sem::Category::kBuiltin:
      return ResolveBuiltinCall(context, id);
    case sem::Category::kFunction:
      return ResolveUserCall(context, id, *context.program.DeclOf(callee)->TryAs<sem::Function>());
    case sem::Category::kError:
      return;
    default:
      diag::Diagnostic& error =
          context.Error("not-callable"_code, callee, "cannot call $0", Describe(context, callee));
      if (const sem::Decl* decl = context.program.DeclOf(callee)) {
        error.AddNote(decl->syntax->name.span, "'$0' is declared here", decl->name());
      }
  }
}

void CheckResultMayBeIgnored(Context& context, ast::ExprId call) {
  if (!context[call].is_value()) return;
  const ast::ExprId callee = context.syntax.callee(call);
  if (const sem::Function* function = context.program.CalledFunction(call)) {
    if (!function->must_use) return;
  } else if (context[callee].category == sem::Category::kBuiltin) {
    if (!intrinsics::GetOverload(context[call].overload()).must_use) return;
  }
  const uint32_t begin = context.SpanOf(call).begin;
  context
      .Error("unused-result"_code, call, "the result of '$0' must be used",
             context.tree.Text(callee))
      .AddFix("to ignore it on purpose, assign it to '_'", {{{begin, begin}, "_ = "}});
}

}  // namespace sheen::resolver
