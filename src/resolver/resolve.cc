#include "src/resolver/resolve.h"

#include "src/resolver/pipeline.h"
#include "src/resolver/predeclared.h"
#include "src/resolver/resolver.h"

namespace sheen::resolver {

std::unique_ptr<sem::Program> Resolve(const ast::Tree& tree, FeatureSet disabled,
                                      diag::List& diagnostics) {
  auto program = std::make_unique<sem::Program>(tree);
  program->features = sem::FeatureGate(tree, disabled, diagnostics);
  Resolver(*program, nullptr, diagnostics).ResolveModule();
  return program;
}

std::unique_ptr<sem::Program> ApplyOverrides(const sem::Program& module,
                                             std::span<const OverrideValue> values,
                                             std::span<const sem::Function* const> entry_points,
                                             diag::List& diagnostics, OverrideDefaults defaults) {
  const Pipeline pipeline(module, values, entry_points, defaults, diagnostics);
  auto program = std::make_unique<sem::Program>(module.tree);
  program->features = module.features;
  program->has_created_pipeline = true;
  Resolver(*program, &pipeline, diagnostics).ResolveModule();
  return program;
}

std::unique_ptr<sem::Program> ResolveExpression(const ast::Tree& tree, ast::ExprId root,
                                                const sem::Program& module, diag::List& diagnostics,
                                                std::span<const ast::DeclId> locals) {
  auto program = std::make_unique<sem::Program>(tree, &module);
  program->features = module.features;
  program->has_created_pipeline = module.has_created_pipeline;
  Resolver(*program, nullptr, diagnostics).ResolveQuery(root, locals);
  return program;
}

bool IsPredeclared(std::string_view name) {
  return FindPredeclared(name).kind != Predeclared::Kind::kNone;
}

}  // namespace sheen::resolver
