#pragma once

#include <span>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/resolver/resolve.h"
#include "src/sem/program.h"

namespace sheen::resolver {

// What pipeline creation adds to a module: the host's values for its overrides, and which
// part of it is in use.
class Pipeline {
 public:
  // Reports values that are unknown, missing, or do not fit.
  Pipeline(const sem::Program& module, std::span<const OverrideValue> values,
           std::span<const sem::Function* const> entry_points, OverrideDefaults defaults,
           diag::List& diagnostics);

  // Whether a failure to evaluate something in `global` is an error of this pipeline.
  bool Evaluates(ast::DeclId global) const {
    return in_use_[global.index()] && !is_given_[global.index()] && !HadError(global);
  }
  // Whether WebGPU gets a value for `override`, and the pipeline uses it.
  bool ReplacesDefaultOf(ast::DeclId override) const {
    return is_for_webgpu_ && in_use_[override.index()] && is_given_[override.index()];
  }
  const sem::Program& module() const { return module_; }
  // Whether `global` was at fault in shader creation.
  bool HadError(ast::DeclId global) const { return module_[global].has_error; }

  // The value of an override, which may be none. `initializer` is its default, if that is known.
  sem::Constant ValueOf(ast::DeclId override, sem::Constant initializer) const {
    if (is_given_[override.index()]) return values_[override.index()];
    return defaults_ == OverrideDefaults::kUse ? initializer : sem::Constant();
  }

 private:
  void TakeValues(const sem::Program& module, std::span<const OverrideValue> values,
                  diag::List& diagnostics);
  void Use(const sem::Program& module, const sem::Function& entry_point, diag::List& diagnostics);

  const sem::Program& module_;
  OverrideDefaults defaults_;
  bool is_for_webgpu_;  // Values that are folded into the source never reach it.
  // By DeclId.
  std::vector<bool> in_use_;
  std::vector<bool> is_given_;
  std::vector<sem::Constant> values_;
};

}  // namespace sheen::resolver
