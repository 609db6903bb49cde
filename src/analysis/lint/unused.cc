#include <algorithm>
#include <vector>

#include "src/analysis/lint/lint.h"

namespace sheen::analysis {
namespace {

// Whether something outside the module may use a declaration that nothing in it names.
bool MayBeUsedOutside(const sem::Decl& decl, bool is_library) {
  if (const auto* function = decl.TryAs<sem::Function>()) {
    return is_library || function->stage || decl.name().starts_with("test_");
  }
  const auto* variable = decl.TryAs<sem::Variable>();
  if (variable == nullptr || variable->at_module_scope()) return is_library;
  return variable->Is(ast::VariableKind::kParameter);
}

}  // namespace

void WarnOfUnusedDeclarations(const sem::Program& program, absl::FunctionRef<bool(Span)> is_own,
                              diag::List& diagnostics) {
  std::vector<bool> is_named(program.declarations.size());
  for (const sem::Expr& expr : program.expressions) {
    if (expr.names_declaration()) is_named[expr.decl().index()] = true;
  }
  const bool is_library = std::ranges::none_of(
      program.functions, [](const sem::Function* function) { return function->stage.has_value(); });
  for (const sem::Decl* decl : program.declarations) {
    const ast::Name& name = decl->syntax->name;
    if (is_named[decl->id().index()] || !name.symbol || decl->name().starts_with('_')) continue;
    if (MayBeUsedOutside(*decl, is_library) || !is_own(name.span)) continue;
    diagnostics.Warn("unused-declaration"_code, name.span, "'$0' is never used", decl->name());
  }
}

}  // namespace sheen::analysis
