// Questions about a module. None of them changes it.

#include <algorithm>
#include <memory>
#include <vector>

#include "sheen/module.h"
#include "src/api/bridge.h"
#include "src/api/describe.h"
#include "src/base/float_environment.h"
#include "src/parser/parse.h"
#include "src/resolver/resolve.h"
#include "src/sem/missing_override.h"

namespace sheen {
namespace {

using api::Bridge;

// The resolver is silent about a name whose declaration is at fault, but a query must say why it
// has no answer.
void ReportFaultyName(const sem::Program& query, diag::List& diagnostics) {
  const ast::Expressions& expressions = query.tree.expressions;
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), expressions.next_id()}) {
    const sem::Decl* used = query.DeclOf(id);
    if (used == nullptr || !used->has_error) continue;
    if (!query[id].is_error() && (query[id].stage != sem::Stage::kOverride)) continue;
    diagnostics
        .Error("depends-on-error"_code, expressions[id].span,
               "'$0' has an error, or depends on one", used->name())
        .AddNote(used->syntax->name.span, "'$0' is declared here", used->name());
    return;
  }
  const ast::ExprId root = expressions.next_id().previous();
  if (!query[root].is_error()) return;
  diagnostics.Error("depends-on-error"_code, expressions[root].span,
                    "this depends on a declaration that has an error");
}

// Makes the names in a query mean what they do in the root of a project.
void UseLinkedNames(api::Syntax& query) {
  if (query.origins == nullptr && !query.rename_in_query) return;
  ast::Tree& tree = query.tree;
  std::vector<ast::Expr> nodes;
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), tree.expressions.next_id()}) {
    ast::Expr& node = nodes.emplace_back(tree.expressions[id]);
    if (node.kind != ast::ExprKind::kName) continue;
    const Symbol linked =
        tree.symbols.Find(query.LinkedNameOf(tree.Text(tree.expressions.name(id))));
    if (linked) node.payload = linked.index();
  }
  tree.expressions.DropFrom(ast::ExprId(0));
  for (const ast::Expr& node : nodes) tree.expressions.Add(node);
}

// Parses and resolves `text`, whose root is then the last expression of the tree.
api::CompilationPtr CompileQuery(const api::CompilationPtr& module, std::string_view text,
                                 diag::List& diagnostics) {
  const ScopedFloatEnvironment float_environment;
  auto syntax = std::make_shared<api::Syntax>(module->syntax);
  auto query = std::make_shared<api::Compilation>();
  query->syntax = syntax;
  query->parent = module;
  const ast::ExprId root = parser::ParseExpression("<expression>", text, syntax->tree, diagnostics);
  UseLinkedNames(*syntax);
  query->program = resolver::ResolveExpression(syntax->tree, root, *module->program, diagnostics);
  if (!diagnostics.has_errors() && module->has_errors)
    ReportFaultyName(*query->program, diagnostics);
  return query;
}

ast::ExprId RootOf(const api::Compilation& query) {
  return query.syntax->tree.expressions.next_id().previous();
}

void ReportMissingValue(const api::Compilation& query, diag::List& diagnostics) {
  const sem::Program& program = *query.program;
  const ast::ExprId root = RootOf(query);
  const sem::Stage stage = program[root].stage;
  // In post-order, the first part that is as late as the whole is the cause.
  ast::ExprId cause = program.tree.expressions[root].first;
  const auto is_cause = [&](const sem::Expr& part) {
    return (part.is_value() || part.is_reference()) && part.stage == stage && !part.has_value();
  };
  while (cause != root && !is_cause(program[cause])) cause = cause.next();

  const ast::Expr& node = program.tree.expressions[cause];
  const sem::Decl* used = node.kind == ast::ExprKind::kName ? program.DeclOf(cause) : nullptr;
  if (stage != sem::Stage::kOverride || used == nullptr) {
    diagnostics.Error("not-constant"_code, node.span,
                      "this has no constant value: it is known only at run time");
    return;
  }
  diagnostics.set_phase(diag::Phase::kPipelineCreation);
  const sem::Decl& missing = sem::FindMissingOverride(*program.module, *used);
  diagnostics
      .Error("missing-override"_code, node.span,
             "this depends on the override '$0', which has no value", missing.name())
      .AddNote(missing.syntax->name.span, "'$0' is declared here", missing.name());
}

std::optional<Expression> ExpressionAtOffset(const api::CompilationPtr& owner,
                                             std::optional<uint32_t> offset) {
  if (!offset) return std::nullopt;
  const ast::Tree& tree = owner->syntax->tree;
  // Operands come before their operators, so the first match is the innermost.
  for (ast::ExprId id : ast::ExprRange{ast::ExprId(0), tree.expressions.next_id()}) {
    if (!tree.expressions[id].span.contains(*offset)) continue;
    const ast::ExprId call = api::CallOf(tree.expressions, id);
    return Bridge::Wrap(owner, call ? call : id);
  }
  return std::nullopt;
}

std::optional<Declaration> DeclarationAtOffset(const api::CompilationPtr& owner,
                                               std::optional<uint32_t> offset) {
  if (!offset) return std::nullopt;
  const std::vector<const ast::Decl*>& declarations = owner->syntax->tree.declarations;
  // Parameters and locals come after their function, so the last match is the innermost.
  const auto found = std::find_if(declarations.rbegin(), declarations.rend(),
                                  [&](const ast::Decl* at) { return at->span.contains(*offset); });
  if (found == declarations.rend()) return std::nullopt;
  return Bridge::Wrap(owner, (*found)->id);
}

}  // namespace

bool Module::has_errors() const { return owner_->has_errors; }

std::vector<Declaration> Module::declarations() const {
  std::vector<Declaration> globals;
  for (const ast::Decl* global : owner_->syntax->tree.globals) {
    globals.push_back(Bridge::Wrap(owner_, global->id));
  }
  return globals;
}

std::optional<Declaration> Module::FindDeclaration(std::string_view name) const {
  const sem::Decl* global = owner_->program->FindGlobal(owner_->syntax->LinkedNameOf(name));
  if (global == nullptr) return std::nullopt;
  return Bridge::Wrap(owner_, global->id());
}

std::optional<Value> Module::FindConstant(std::string_view name) const {
  const std::optional<Declaration> declaration = FindDeclaration(name);
  return declaration ? declaration->value() : std::nullopt;
}

std::optional<Expression> Module::ExpressionAt(Position position) const {
  return ExpressionAtOffset(owner_, owner_->syntax->OffsetOf(std::nullopt, position));
}

std::optional<Expression> Module::ExpressionAt(std::string_view file, Position position) const {
  return ExpressionAtOffset(owner_, owner_->syntax->OffsetOf(file, position));
}

std::optional<Declaration> Module::DeclarationAt(Position position) const {
  return DeclarationAtOffset(owner_, owner_->syntax->OffsetOf(std::nullopt, position));
}

std::optional<Declaration> Module::DeclarationAt(std::string_view file, Position position) const {
  return DeclarationAtOffset(owner_, owner_->syntax->OffsetOf(file, position));
}

Result<Expression> Module::Analyze(std::string_view expression) const {
  diag::List diagnostics;
  const api::CompilationPtr query = CompileQuery(owner_, expression, diagnostics);
  return api::Conclude(query->syntax, diagnostics,
                       [&] { return Bridge::Wrap(query, RootOf(*query)); });
}

Result<Value> Module::Evaluate(std::string_view expression) const {
  diag::List diagnostics;
  const api::CompilationPtr query = CompileQuery(owner_, expression, diagnostics);
  if (!diagnostics.has_errors() && !(*query->program)[RootOf(*query)].has_value()) {
    ReportMissingValue(*query, diagnostics);
  }
  return api::Conclude(query->syntax, diagnostics,
                       [&] { return *Bridge::Wrap(query, RootOf(*query)).value(); });
}

}  // namespace sheen
