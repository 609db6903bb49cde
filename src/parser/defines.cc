#include "src/parser/defines.h"

#include "src/base/spelling.h"

namespace sheen::parser {
namespace {

bool CanBeDefined(const ast::Decl& global) {
  const auto* variable = global.TryAs<ast::Variable>();
  return variable != nullptr ? variable->variable_kind == ast::VariableKind::kConst
                             : global.Is<ast::Alias>();
}

std::string_view KeywordOf(const ast::Decl& global) {
  if (const auto* variable = global.TryAs<ast::Variable>()) return ToText(variable->variable_kind);
  return global.Is<ast::Function>() ? "fn" : "struct";
}

std::string SourceNameOf(std::string_view define) { return Format("<define $0>", define); }

}  // namespace

Defines::Defines(std::span<const Define> defines, ast::Tree& tree, diag::List& diagnostics)
    : tree_(tree), diagnostics_(diagnostics) {
  for (const auto& [name, expression] : defines) by_name_[name] = {expression};
}

void Defines::ApplyTo(ast::Variable& variable) {
  const Pending* define = CanBeDefined(variable) ? Take(variable.name) : nullptr;
  if (define == nullptr) return;
  if (variable.type) {
    tree_.expressions.DropFrom(tree_.expressions[variable.initializer].first);
  } else {
    variable.replaced_initializer = variable.initializer;
  }
  variable.initializer = Parse(tree_.Text(variable.name.symbol), *define);
}

void Defines::ApplyTo(ast::Alias& alias) {
  const Pending* define = Take(alias.name);
  if (define == nullptr) return;
  tree_.expressions.DropFrom(tree_.expressions[alias.type].first);
  alias.type = Parse(tree_.Text(alias.name.symbol), *define);
}

const Defines::Pending* Defines::Take(ast::Name name) {
  if (by_name_.empty()) return nullptr;
  const auto found = by_name_.find(tree_.Text(name.symbol));
  if (found == by_name_.end() || found->second.is_used) return nullptr;
  found->second.is_used = true;
  return &found->second;
}

ast::ExprId Defines::Parse(std::string_view name, const Pending& define) {
  return ParseExpression(SourceNameOf(name), define.expression, tree_, diagnostics_);
}

void Defines::ReportUnused() {
  // The declaration may be in the text that was skipped.
  if (tree_.unread.has_tail || !tree_.unread.names.empty()) return;
  for (const auto& [name, define] : by_name_) {
    if (!define.is_used && !diagnostics_.full()) ReportUnused(name);
  }
}

void Defines::ReportUnused(std::string_view name) {
  SpellingGuess guess(name);
  for (const ast::Decl* global : tree_.globals) {
    if (!global->name.symbol) continue;
    const std::string_view declared = tree_.Text(global->name.symbol);
    if (CanBeDefined(*global)) guess.Consider(declared);
    if (declared != name) continue;
    if (global->kind == ast::DeclKind::kError) return;
    diagnostics_.Error("bad-define"_code, global->name.span,
                       "cannot define '$0': it is declared with '$1', not 'const' or 'alias'", name,
                       KeywordOf(*global));
    return;
  }
  const uint32_t at = tree_.sources.Add(SourceNameOf(name), "").span().begin;
  guess.Suggest(diagnostics_.Error(
      "bad-define"_code, {at, at},
      "cannot define '$0': the module has no 'const' or 'alias' of that name", name));
}

}  // namespace sheen::parser
