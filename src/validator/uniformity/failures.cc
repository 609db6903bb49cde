#include "src/validator/uniformity/failures.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "src/validator/uniformity/builtins.h"

namespace sheen::validator::uniformity {
namespace {

// The call itself, or the argument that must be uniform.
Span SiteOf(const Context& context, const Requirement& requirement) {
  if (!requirement.argument) return context.CalleeSpan(requirement.call);
  return context.SpanOf(context.expressions.arguments(requirement.call)[*requirement.argument]);
}

void AddCallNote(const Context& context, diag::Diagnostic& diagnostic,
                 const Requirement& requirement) {
  const sem::Function& callee = *context.program.CalledFunction(requirement.call);
  const Span site = SiteOf(context, requirement);
  if (!requirement.argument) {
    diagnostic.AddNote(site, "so this call to '$0' must be in uniform control flow", callee.name());
    return;
  }
  const bool is_contents = requirement.in_callee->node == ContentsNode(*requirement.argument);
  diagnostic.AddNote(site, "so $0 the parameter '$1' of '$2' must be uniform",
                     is_contents ? "the memory behind" : "the argument for",
                     callee.parameters[*requirement.argument]->name(), callee.name());
}

std::string Describe(const Context& context, const Step& step) {
  const std::string_view name = step.decl != nullptr ? step.decl->name() : "";
  switch (step.kind) {
    case Step::Kind::kCondition:
      return "control flow depends on this value";
    case Step::Kind::kAssignment:
      return Format("'$0' gets a possibly non-uniform value here", name);
    case Step::Kind::kUserResult:
      return Format("this call to '$0' may return a non-uniform value", name);
    case Step::Kind::kPointerWritten:
      return Format("'$0' may be non-uniform after this call", name);
    case Step::Kind::kInput:
      return Format("the input '$0' may differ between invocations", name);
    case Step::Kind::kMutableMemory:
      return Format("'$0' $1 mutable '$2' memory, so a read of it may differ between invocations",
                    name, step.decl->type->is_pointer() ? "points to" : "is in",
                    step.decl->TryAs<sem::Variable>()->space);
    case Step::Kind::kBuiltinResult:
      return Format("the result of '$0' may differ between invocations",
                    context.program.tree.sources.Text(step.span));
    case Step::Kind::kSilent:
      break;
  }
  return {};
}

// Offers the texture builtin that needs no derivatives, and so no uniform control flow.
bool OfferExplicitLevel(const Context& context, ast::ExprId call, diag::Diagnostic& diagnostic) {
  const intrinsics::Overload& overload = context.OverloadOf(call);
  if (overload.builtin == intrinsics::Builtin::kTextureSampleCompare) {
    diagnostic.AddFix("compare at level 0, with 'textureSampleCompareLevel'",
                      {{context.CalleeSpan(call), "textureSampleCompareLevel"}});
    return true;
  }
  if (overload.builtin != intrinsics::Builtin::kTextureSample) return false;
  // The level goes before the offset, which is the only parameter that must be constant.
  const std::span<const ast::ExprId> arguments = context.expressions.arguments(call);
  const bool has_offset = (overload.const_parameters >> (arguments.size() - 1) & 1) != 0;
  const uint32_t end = context.SpanOf(arguments[arguments.size() - (has_offset ? 2 : 1)]).end;
  diagnostic.AddFix("sample level 0, with 'textureSampleLevel'",
                    {{context.CalleeSpan(call), "textureSampleLevel"}, {{end, end}, ", 0"}});
  return true;
}

bool ReadsWorkgroupMemory(const Step& step) {
  return step.kind == Step::Kind::kMutableMemory &&
         step.decl->TryAs<sem::Variable>()->space == sem::AddressSpace::kWorkgroup;
}

}  // namespace

void ReportFailure(const State& state, const Requirement& requirement) {
  const Context& context = state.context;
  std::vector<const Requirement*> calls;
  const Requirement* builtin = &requirement;
  for (; builtin->in_callee != nullptr; builtin = builtin->in_callee) calls.push_back(builtin);
  std::ranges::reverse(calls);

  const std::string_view pattern = builtin->argument
                                       ? "this argument of '$0' must be uniform$1"
                                       : "'$0' must be called in uniform control flow$1";
  diag::Diagnostic& diagnostic = context.diagnostics.Add(
      requirement.severity,
      requirement.severity == diag::Severity::kError ? "non-uniform"_code : "uniformity"_code,
      SiteOf(context, *builtin),
      Format(pattern, context.CalleeName(builtin->call),
             requirement.scope == Scope::kSubgroup ? " within a subgroup" : ""));
  AddTrace(diagnostic, calls.size(),
           [&](size_t i) { AddCallNote(context, diagnostic, *calls[i]); });

  const std::vector<Step> steps = state.graph.Trace(requirement.node, requirement.scope);
  AddTrace(diagnostic, steps.size(),
           [&](size_t i) { diagnostic.AddNote(steps[i].span, "$0", Describe(context, steps[i])); });
  if (std::ranges::any_of(steps, ReadsWorkgroupMemory)) {
    diagnostic.AddNote(std::nullopt,
                       "'workgroupUniformLoad' reads 'workgroup' memory as a uniform value");
  }
  if (OfferExplicitLevel(context, builtin->call, diagnostic)) return;
  if (const auto rule = TagsOf(context, state.filters, builtin->call).rule) {
    diagnostic.AddNote(std::nullopt, "'@diagnostic(off, $0)' turns this check off", *rule);
  }
}

}  // namespace sheen::validator::uniformity
