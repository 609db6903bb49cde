// Where attributes may stand (#attributes).
#include "src/validator/attributes.h"

#include <string_view>

#include "src/base/enum_set.h"
#include "src/validator/diagnostic_filters.h"

namespace sheen::validator {
namespace {

using ast::AttributeKind;

std::string_view Describe(Site site) {
  constexpr std::string_view kDescriptions[] = {
      "a 'const'",
      "an 'override'",
      "a local declaration",
      "a resource variable",
      "a variable that is not a resource",
      "an alias",
      "a 'const_assert'",
      "a structure",
      "a structure member",
      "this function",
      "an entry point",
      "a parameter of a function that is not an entry point",
      "the result of a function that is not an entry point",
      "a parameter",
      "a function's result",
      "a statement",
  };
  return kDescriptions[static_cast<int>(site)];
}

struct Placement {
  EnumSet<Site> sites;
  std::string_view description;
};

Placement PlacementOf(AttributeKind kind) {
  using enum Site;
  switch (kind) {
    case AttributeKind::kAlign:
    case AttributeKind::kSize:
    case AttributeKind::kBlendSrc:
      return {{kMember}, "structure members"};
    case AttributeKind::kBinding:
    case AttributeKind::kGroup:
      return {{kResource}, "uniform and storage buffers, textures and samplers"};
    case AttributeKind::kBuiltin:
    case AttributeKind::kInterpolate:
    case AttributeKind::kInvariant:
    case AttributeKind::kLocation:
      return {{kMember, kEntryPointParameter, kEntryPointResult},
              "structure members and the parameters and results of entry points"};
    case AttributeKind::kCompute:
    case AttributeKind::kFragment:
    case AttributeKind::kVertex:
    case AttributeKind::kMustUse:
      return {{kFunction, kComputeEntryPoint}, "functions"};
    case AttributeKind::kConst:
      return {{}, "built-in functions"};
    case AttributeKind::kDiagnostic:
      return {{kFunction, kComputeEntryPoint, kStatement}, "functions and statements"};
    case AttributeKind::kId:
      return {{kOverride}, "'override' declarations"};
    case AttributeKind::kSubgroupSize:
    case AttributeKind::kWorkgroupSize:
      return {{kComputeEntryPoint}, "@compute entry points"};
  }
  return {};
}

bool CheckOneStage(const Context& context, ast::Attributes attributes) {
  constexpr EnumSet kStages = {AttributeKind::kVertex, AttributeKind::kFragment,
                               AttributeKind::kCompute};
  const ast::Attribute* first = nullptr;
  for (const ast::Attribute& attribute : attributes) {
    if (!kStages.Has(attribute.kind)) continue;
    if (first == nullptr) first = &attribute;
    if (attribute.kind == first->kind) continue;
    context.Error(attribute.span, "an entry point cannot be both @$0 and @$1", first->kind,
                  attribute.kind);
    return false;
  }
  return true;
}

}  // namespace

void CheckAttributes(const Context& context, ast::Attributes attributes, Site site) {
  EnumSet<AttributeKind> seen;
  for (const ast::Attribute& attribute : attributes) {
    const AttributeKind kind = attribute.kind;
    if (const Placement placement = PlacementOf(kind); !placement.sites.Has(site)) {
      context.Error(attribute.span, "@$0 cannot be applied to $1, only to $2", kind, Describe(site),
                    placement.description);
      continue;
    }
    if (seen.Has(kind) && kind != AttributeKind::kDiagnostic) {
      if (context.diagnostics.full()) return;
      context.Error(attribute.span, "@$0 is given more than once", kind)
          .AddNote(ast::Find(attributes, kind)->span, "it is first given here");
    } else if (kind == AttributeKind::kBlendSrc) {
      context.Require(Feature::kDualSourceBlending, attribute.span, "@blend_src");
    } else if (kind == AttributeKind::kSubgroupSize) {
      context.Require(Feature::kSubgroupSizeControl, attribute.span, "@subgroup_size");
    }
    seen.Add(kind);
  }
  if (seen.Has(AttributeKind::kDiagnostic)) CheckDiagnosticAttributes(context, attributes);
}

bool CheckFunctionAttributes(const Context& context, const sem::Function& function) {
  const ast::Function& node = function.node();
  const ast::Attribute* compute = ast::Find(node.attributes, AttributeKind::kCompute);
  CheckAttributes(context, node.attributes,
                  compute != nullptr ? Site::kComputeEntryPoint : Site::kFunction);
  for (const ast::Variable* parameter : node.parameters) {
    CheckAttributes(context, parameter->attributes,
                    function.stage ? Site::kEntryPointParameter : Site::kParameter);
  }
  CheckAttributes(context, node.return_attributes,
                  function.stage ? Site::kEntryPointResult : Site::kResult);

  const ast::Attribute* must_use = ast::Find(node.attributes, AttributeKind::kMustUse);
  if (must_use != nullptr && !node.return_type) {
    context.Error(must_use->span, "@must_use cannot be applied to '$0', which returns nothing",
                  function.name);
  }
  if (!CheckOneStage(context, node.attributes)) return false;
  if (compute != nullptr && ast::Find(node.attributes, AttributeKind::kWorkgroupSize) == nullptr) {
    context.Error(compute->span, "the compute entry point '$0' needs a @workgroup_size",
                  function.name);
  }
  return true;
}

}  // namespace sheen::validator
