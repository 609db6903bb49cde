#include "src/resolver/resolve.h"

#include "src/resolver/pipeline.h"
#include "src/resolver/predeclared.h"
#include "src/resolver/resolver.h"

namespace sheen::resolver {
namespace {

FeatureSet ResolveDirectives(const ast::Tree& tree, FeatureSet disabled, diag::List& diagnostics) {
  FeatureSet features;
  for (size_t i = 0; i < kFeatureNames.names().size(); ++i) {
    const auto feature = static_cast<Feature>(i);
    if (!IsEnableExtension(feature) && !disabled.Has(feature)) features.Add(feature);
  }
  // A feature that is refused here is still granted, so that its uses add no errors.
  const auto grant = [&](Feature feature, Span span) {
    if (disabled.Has(feature)) diagnostics.Error(span, "the extension '$0' is turned off", feature);
    features.Add(feature);
  };
  for (const auto& [feature, span] : tree.feature_directives) {
    grant(feature, span);
    if (feature == Feature::kSubgroupSizeControl && !features.Has(Feature::kSubgroups)) {
      grant(Feature::kSubgroups, span);
    }
  }
  return features;
}

}  // namespace

std::unique_ptr<sem::Program> Resolve(const ast::Tree& tree, FeatureSet disabled,
                                      diag::List& diagnostics) {
  auto program = std::make_unique<sem::Program>(tree);
  program->features = ResolveDirectives(tree, disabled, diagnostics);
  Resolver(*program, nullptr, diagnostics).ResolveModule();
  return program;
}

std::unique_ptr<sem::Program> ApplyOverrides(const sem::Program& module,
                                             std::span<const OverrideValue> values,
                                             const sem::Function* entry_point,
                                             diag::List& diagnostics, OverrideDefaults defaults) {
  const Pipeline pipeline(module, values, entry_point, defaults, diagnostics);
  auto program = std::make_unique<sem::Program>(module.tree);
  program->features = module.features;
  program->has_overrides = true;
  Resolver(*program, &pipeline, diagnostics).ResolveModule();
  return program;
}

std::unique_ptr<sem::Program> ResolveExpression(const ast::Tree& tree, ast::ExprId root,
                                                const sem::Program& module,
                                                diag::List& diagnostics) {
  auto program = std::make_unique<sem::Program>(tree, &module);
  program->features = module.features;
  program->has_overrides = module.has_overrides;
  Resolver(*program, nullptr, diagnostics).ResolveQuery(root);
  return program;
}

bool IsPredeclared(std::string_view name) {
  return FindPredeclared(name).kind != Predeclared::Kind::kNone;
}

}  // namespace sheen::resolver
