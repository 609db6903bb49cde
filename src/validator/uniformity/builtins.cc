#include "src/validator/uniformity/builtins.h"

#include <bit>

namespace sheen::validator::uniformity {
namespace {

using sem::BuiltinValue;

Node SourceOf(intrinsics::ResultUniformity result) {
  if (result == intrinsics::ResultUniformity::kOfArguments) return {};
  return result == intrinsics::ResultUniformity::kNonUniform ? Graph::kNonUniform
                                                             : Graph::kSubgroupUniform;
}

Node SourceOf(const sem::IoAttributes& io, sem::ShaderStage stage) {
  if (!io.builtin && !io.location) return {};  // That has been reported.
  if (io.builtin == BuiltinValue::kSubgroupId) return Graph::kSubgroupUniform;
  const bool is_uniform =
      io.builtin == BuiltinValue::kWorkgroupId || io.builtin == BuiltinValue::kNumWorkgroups ||
      io.builtin == BuiltinValue::kNumSubgroups ||
      (io.builtin == BuiltinValue::kSubgroupSize && stage == sem::ShaderStage::kCompute);
  return is_uniform ? Node() : Graph::kNonUniform;
}

}  // namespace

BuiltinTags TagsOf(const Context& context, const DiagnosticFilters& filters, ast::ExprId call) {
  const intrinsics::Overload& overload = context.OverloadOf(call);
  BuiltinTags tags{.source = SourceOf(overload.result_uniformity)};
  switch (overload.collective) {
    case intrinsics::Collective::kNone:
      return tags;
    case intrinsics::Collective::kDerivative:
      tags.rule = FilterableRule::kDerivativeUniformity;
      break;
    case intrinsics::Collective::kSubgroup:
      tags.rule = FilterableRule::kSubgroupUniformity;
      if (context.Has(Feature::kSubgroupUniformity)) tags.scope = Scope::kSubgroup;
      break;
    case intrinsics::Collective::kBarrier:
      break;
  }
  tags.severity = tags.rule ? filters.SeverityAt(*tags.rule, context.SpanOf(call).begin)
                            : diag::Severity::kError;
  if (overload.uniform_parameters != 0) {
    tags.uniform_argument = std::countr_zero(overload.uniform_parameters);
  }
  return tags;
}

Node SourceOfInput(const sem::Variable& parameter, sem::ShaderStage stage) {
  if (!parameter.type->is_struct()) return SourceOf(parameter.attributes->io, stage);
  Node source;
  for (const sem::Member& member : parameter.type->structure->members) {
    const Node of_member = SourceOf(member.io, stage);
    if (of_member == Graph::kNonUniform) return of_member;
    if (of_member) source = of_member;
  }
  return source;
}

}  // namespace sheen::validator::uniformity
