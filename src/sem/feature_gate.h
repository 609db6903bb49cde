#pragma once

#include <string_view>

#include "src/base/diagnostics.h"
#include "src/base/features.h"

namespace sheen::ast {
struct Tree;
}

namespace sheen::sem {

// The extensions that a module may use: those that it enables, and the language extensions that are
// not turned off. A missing one is one error, however often it is used.
class FeatureGate {
 public:
  FeatureGate() = default;
  // Reports each directive that asks for one of `turned_off`.
  FeatureGate(const ast::Tree& tree, FeatureSet turned_off, diag::List& diagnostics);

  bool Has(Feature feature) const { return available_.Has(feature); }
  FeatureSet turned_off() const { return turned_off_; }
  FeatureSet Missing(FeatureSet wanted) const { return wanted - available_; }

  // Reports, unless the module may use `feature`. `what` is the subject of the message.
  bool Require(Feature feature, Span span, std::string_view what, diag::List& diagnostics) {
    if (!Has(feature)) [[unlikely]] {
      Report(feature, span, what, diagnostics);
    }
    return Has(feature);
  }

 private:
  void Report(Feature feature, Span span, std::string_view what, diag::List& diagnostics);

  FeatureSet available_;
  FeatureSet turned_off_;
  FeatureSet reported_;
};

}  // namespace sheen::sem
