#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "src/ast/attribute.h"
#include "src/base/name_index.h"
#include "src/validator/context.h"

namespace sheen::validator {

// The triggering rules whose severity a module can change.
enum class FilterableRule : uint8_t { kDerivativeUniformity, kSubgroupUniformity };
inline constexpr auto kFilterableRuleNames =
    IndexNames("derivative_uniformity", "subgroup_uniformity");
constexpr std::string_view ToText(FilterableRule rule) { return kFilterableRuleNames[rule]; }

void CheckDiagnosticDirectives(const Context& context);
// Checks the @diagnostic attributes among those of one function or statement.
void CheckDiagnosticAttributes(const Context& context, ast::Attributes attributes);

// The severity of each rule at each place in a module (#diagnostic-filtering).
class DiagnosticFilters {
 public:
  explicit DiagnosticFilters(const ast::Tree& tree);

  // Records the filters among `attributes`, which apply to `range`. Ranges are added in source
  // order, the outer before the inner.
  void Add(ast::Attributes attributes, Span range);

  diag::Severity SeverityAt(FilterableRule rule, uint32_t offset) const;

 private:
  using Severities = std::array<diag::Severity, kFilterableRuleNames.names().size()>;

  struct Range {
    Span span;
    Severities severities;
    uint32_t outer;  // As InnermostAt gives it.
  };

  void Apply(const ast::DiagnosticControl& control, Severities& severities) const;
  // A position in `ranges_` plus one, or zero for the whole module.
  uint32_t InnermostAt(uint32_t offset) const;
  const Severities& SeveritiesIn(uint32_t range) const {
    return range == 0 ? of_module_ : ranges_[range - 1].severities;
  }

  const ast::Tree& tree_;
  Severities of_module_ = {diag::Severity::kError, diag::Severity::kError};
  std::vector<Range> ranges_;
};

}  // namespace sheen::validator
