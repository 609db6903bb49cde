#pragma once

#include "src/base/diagnostics.h"
#include "src/resolver/context.h"
#include "src/resolver/pipeline.h"
#include "src/sem/program.h"

namespace sheen::resolver {

// Builds the typed semantic nodes of a program. It binds names, orders the declarations, and hands
// each to the part that knows its rules. Those do no arithmetic: they call the context's ConstEval.
class Resolver {
 public:
  // `pipeline` is null at shader creation.
  Resolver(sem::Program& program, const Pipeline* pipeline, diag::List& diagnostics);

  void ResolveModule();
  void ResolveQuery(ast::ExprId root, std::span<const ast::DeclId> locals);

 private:
  void ResolveGlobal(const ast::Decl& node);
  void ResolveForPipeline(const ast::Decl& node);

  Context context_;
  sem::Program& program_;
  const Pipeline* pipeline_;
  diag::List& diagnostics_;
};

}  // namespace sheen::resolver
