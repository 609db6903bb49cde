#include "src/resolver/resolver.h"

#include "src/resolver/assertions.h"
#include "src/resolver/declaration_order.h"
#include "src/resolver/expressions.h"
#include "src/resolver/functions.h"
#include "src/resolver/name_binding.h"
#include "src/resolver/structures.h"
#include "src/resolver/variables.h"

namespace sheen::resolver {

Resolver::Resolver(sem::Program& program, const Pipeline* pipeline, diag::List& diagnostics)
    : context_(program, diagnostics),
      program_(program),
      pipeline_(pipeline),
      diagnostics_(diagnostics) {
  if (pipeline != nullptr) context_.before_pipeline = &pipeline->module();
}

void Resolver::ResolveModule() {
  // A second run has nothing new to say about names.
  diag::List repeated;
  BindModuleNames(program_, pipeline_ != nullptr ? repeated : diagnostics_);
  OrderDeclarations(program_, pipeline_ != nullptr ? repeated : diagnostics_);
  for (const sem::Decl* global : program_.globals) {
    pipeline_ != nullptr ? ResolveForPipeline(*global->syntax) : ResolveGlobal(*global->syntax);
  }
}

void Resolver::ResolveQuery(ast::ExprId root, std::span<const ast::DeclId> locals) {
  BindExpressionNames(root, locals, program_, diagnostics_);
  ResolveValue(context_, root);
}

void Resolver::ResolveGlobal(const ast::Decl& node) {
  auto& decl = program_.Edit<sem::Decl>(node.id);
  context_.is_faulty = node.is_incomplete;
  switch (node.kind) {
    case ast::DeclKind::kVariable:
      ResolveVariable(context_, node.As<ast::Variable>());
      break;
    case ast::DeclKind::kFunction:
      ResolveFunction(context_, node.As<ast::Function>());
      break;
    case ast::DeclKind::kStruct:
      decl.type = ResolveStructure(context_, node.As<ast::Struct>());
      break;
    case ast::DeclKind::kAlias:
      decl.type = ResolveType(context_, node.As<ast::Alias>().type);
      break;
    case ast::DeclKind::kConstAssert:
      ResolveConstAssert(context_, node.As<ast::ConstAssert>().condition);
      break;
    case ast::DeclKind::kError:
      break;
  }
  decl.has_error |= context_.is_faulty;
}

// In a valid declaration, all that can fail now is evaluation, which leaves the types as they were.
void Resolver::ResolveForPipeline(const ast::Decl& node) {
  diag::List ignored;
  const bool counts = pipeline_->Evaluates(node.id);
  context_.diagnostics = counts ? &diagnostics_ : &ignored;
  ResolveGlobal(node);
  context_.diagnostics = &diagnostics_;
  if (!counts) program_.Edit<sem::Decl>(node.id).has_error = pipeline_->HadError(node.id);

  const auto* variable = node.TryAs<ast::Variable>();
  if (variable == nullptr || variable->variable_kind != ast::VariableKind::kOverride) return;
  if (pipeline_->HadError(node.id)) return;
  if (ignored.has_errors() && pipeline_->ReplacesDefaultOf(node.id)) {
    diagnostics_.Warn("chrome-refuses"_code, context_.SpanOf(variable->initializer),
                      "Chrome evaluates this default though a value is given, and it fails: $0",
                      context_.eval.error());
  }
  program_.Edit<sem::Variable>(node.id).SetValue(pipeline_->ValueOf(
      node.id, variable->initializer ? context_[variable->initializer].value() : sem::Constant()));
}

}  // namespace sheen::resolver
