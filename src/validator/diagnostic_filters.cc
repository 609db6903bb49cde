#include "src/validator/diagnostic_filters.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "src/base/spelling.h"
#include "src/validator/repeats.h"

namespace sheen::validator {
namespace {

using Control = const ast::DiagnosticControl*;

std::pair<Symbol, Symbol> RuleOf(Control control) {
  return {control->category.symbol, control->rule.symbol};
}

std::string RuleName(const ast::Tree& tree, Control control) {
  const std::string_view rule = tree.Text(control->rule.symbol);
  if (!control->category.symbol) return std::string(rule);
  return Format("$0.$1", tree.Text(control->category.symbol), rule);
}

// A rule with a category belongs to some other tool, so it passes in silence.
void WarnIfUnknown(const Context& context, Control control) {
  const std::string_view name = context.program.tree.Text(control->rule.symbol);
  if (control->category.symbol || kFilterableRuleNames.Find(name)) return;
  diag::Diagnostic& warning = context.Warn("unknown-diagnostic-rule"_code, control->rule.span,
                                           "unknown diagnostic rule '$0'", name);
  SpellingGuess(name).ConsiderAll(kFilterableRuleNames.names()).Suggest(warning);
}

}  // namespace

void CheckDiagnosticDirectives(const Context& context) {
  const ast::Tree& tree = context.program.tree;
  std::vector<Control> controls = tree.diagnostic_directives;
  for (Control control : controls) WarnIfUnknown(context, control);
  ForEachRepeat(controls, RuleOf, [&](Control first, Control repeat) {
    if (first->severity == repeat->severity) return;
    context
        .Error("conflicting-filters"_code, repeat->span,
               "conflicting severities for the diagnostic rule '$0': '$1' and '$2'",
               RuleName(tree, repeat), ast::kSeverityNames[first->severity],
               ast::kSeverityNames[repeat->severity])
        .AddNote(first->span, "it is first set here");
  });
}

void CheckDiagnosticAttributes(const Context& context, ast::Attributes attributes) {
  std::vector<Control> controls;
  for (const ast::Attribute& attribute : attributes) {
    if (attribute.control == nullptr) continue;
    WarnIfUnknown(context, attribute.control);
    controls.push_back(attribute.control);
  }
  ForEachRepeat(controls, RuleOf, [&](Control first, Control repeat) {
    context
        .Error("duplicate-attribute"_code, repeat->span,
               "@diagnostic is given more than once for the rule '$0'",
               RuleName(context.program.tree, repeat))
        .AddNote(first->span, "it is first given here");
  });
}

DiagnosticFilters::DiagnosticFilters(const ast::Tree& tree) : tree_(tree) {
  for (Control control : tree.diagnostic_directives) Apply(*control, of_module_);
}

void DiagnosticFilters::Add(ast::Attributes attributes, Span range) {
  if (ast::Find(attributes, ast::AttributeKind::kDiagnostic) == nullptr) return;
  const uint32_t outer = InnermostAt(range.begin);
  Severities severities = SeveritiesIn(outer);
  for (const ast::Attribute& attribute : attributes) {
    if (attribute.control != nullptr) Apply(*attribute.control, severities);
  }
  ranges_.push_back({range, severities, outer});
}

diag::Severity DiagnosticFilters::SeverityAt(FilterableRule rule, uint32_t offset) const {
  return SeveritiesIn(InnermostAt(offset))[static_cast<size_t>(rule)];
}

void DiagnosticFilters::Apply(const ast::DiagnosticControl& control, Severities& severities) const {
  const std::optional<size_t> rule = kFilterableRuleNames.Find(tree_.Text(control.rule.symbol));
  if (rule && !control.category.symbol) severities[*rule] = control.severity;
}

uint32_t DiagnosticFilters::InnermostAt(uint32_t offset) const {
  const auto begin_of = [](const Range& range) { return range.span.begin; };
  auto range = static_cast<uint32_t>(std::ranges::upper_bound(ranges_, offset, {}, begin_of) -
                                     ranges_.begin());
  while (range != 0 && !ranges_[range - 1].span.contains(offset)) range = ranges_[range - 1].outer;
  return range;
}

}  // namespace sheen::validator
