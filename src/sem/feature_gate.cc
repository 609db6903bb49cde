#include "src/sem/feature_gate.h"

#include "src/ast/tree.h"

namespace sheen::sem {

FeatureGate::FeatureGate(const ast::Tree& tree, FeatureSet turned_off, diag::List& diagnostics)
    : available_(kLanguageExtensions - turned_off), turned_off_(turned_off) {
  // A feature that is refused here is still granted, so that its uses add no errors.
  const auto grant = [&](Feature feature, Span span) {
    if (turned_off.Has(feature))
      diagnostics.Error("extension-off"_code, span, "the extension '$0' is turned off", feature);
    available_.Add(feature);
  };
  if (tree.unread.has_directive) available_ |= kEnableExtensions - turned_off;
  for (const auto& [feature, span] : tree.feature_directives) {
    grant(feature, span);
    if (feature == Feature::kSubgroupSizeControl && !Has(Feature::kSubgroups)) {
      grant(Feature::kSubgroups, span);
    }
  }
}

void FeatureGate::Report(Feature feature, Span span, std::string_view what,
                         diag::List& diagnostics) {
  if (reported_.Has(feature)) return;
  reported_.Add(feature);
  if (turned_off_.Has(feature)) {
    diagnostics.Error("extension-off"_code, span,
                      "$0 needs the $1 extension '$2', which is turned off", what,
                      IsEnableExtension(feature) ? "enable" : "language", feature);
  } else {
    diagnostics
        .Error("missing-enable"_code, span, "$0 needs 'enable $1;' at the top of the module", what,
               feature)
        .AddFix(Format("add 'enable $0;'", feature), {{{}, Format("enable $0;\n", feature)}});
  }
}

}  // namespace sheen::sem
