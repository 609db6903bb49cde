#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "src/ast/tree.h"
#include "src/base/diagnostics.h"
#include "src/base/features.h"
#include "src/sem/program.h"

namespace sheen::resolver {

// Type-checks a module that parsed without error, and evaluates its const-expressions. There is
// always a result: what is wrong is marked as such, and the rest is resolved.
std::unique_ptr<sem::Program> Resolve(const ast::Tree& tree, FeatureSet disabled,
                                      diag::List& diagnostics);

// A pipeline-overridable constant as a host gives it.
struct OverrideValue {
  std::string_view key;  // A name, or an @id in decimal.
  double value = 0;      // A boolean is 0 or 1.
};

// Whether an override that is given no value takes its default, or stays unknown.
enum class OverrideDefaults : uint8_t { kUse, kIgnore };

// Pipeline creation: resolves a valid module again, with values for its overrides, so that
// override-expressions get values and are checked as const-expressions are.
//
// With `entry_points`, which are `module`'s, only what they statically access can be in error, and
// under kUse it is an error if an override there has no value.
std::unique_ptr<sem::Program> ApplyOverrides(const sem::Program& module,
                                             std::span<const OverrideValue> values,
                                             std::span<const sem::Function* const> entry_points,
                                             diag::List& diagnostics,
                                             OverrideDefaults defaults = OverrideDefaults::kUse);

// Resolves the value expression `root`, of a tree made from `module`'s, in that module's scope.
// `locals` are parameters and locals of the module that are in scope too.
std::unique_ptr<sem::Program> ResolveExpression(const ast::Tree& tree, ast::ExprId root,
                                                const sem::Program& module, diag::List& diagnostics,
                                                std::span<const ast::DeclId> locals = {});

// Whether WGSL predeclares a type, an enumerant or a builtin function of this name.
bool IsPredeclared(std::string_view name);

}  // namespace sheen::resolver
