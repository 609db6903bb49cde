#pragma once

#include <cstdint>
#include <optional>

#include "src/validator/context.h"
#include "src/validator/diagnostic_filters.h"
#include "src/validator/uniformity/graph.h"

namespace sheen::validator::uniformity {

// What a call to a builtin asks and gives (#uniformity-function-calls).
struct BuiltinTags {
  // Of the requirement on control flow, and on `uniform_argument`. kOff if there is none.
  diag::Severity severity = diag::Severity::kOff;
  Scope scope = Scope::kWide;
  std::optional<FilterableRule> rule = {};
  std::optional<uint32_t> uniform_argument = {};
  // What the result depends on beside the arguments: a source in Graph, or none.
  Node source = {};
};

BuiltinTags TagsOf(const Context& context, const DiagnosticFilters& filters, ast::ExprId call);

// The source in Graph that a parameter of an entry point depends on, or none if it is uniform.
Node SourceOfInput(const sem::Variable& parameter, sem::ShaderStage stage);

}  // namespace sheen::validator::uniformity
