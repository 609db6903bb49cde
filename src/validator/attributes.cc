// Where attributes may stand (#attributes).
#include "src/validator/attributes.h"

#include <string_view>
#include <utility>

#include "src/base/enum_set.h"
#include "src/validator/diagnostic_filters.h"

namespace sheen::validator {
namespace {

using ast::AttributeKind;

std::string_view Describe(Site site) {
  constexpr std::string_view kDescriptions[] = {
      "an 'override'",      "a resource variable", "a variable that is not a resource",
      "a structure member", "a function",          "a vertex or fragment entry point",
      "a parameter",        "a function's result", "a statement",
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
      return {{kMember, kParameter, kResult},
              "structure members and the parameters and results of entry points"};
    case AttributeKind::kCompute:
    case AttributeKind::kFragment:
    case AttributeKind::kVertex:
    case AttributeKind::kMustUse:
      return {{kFunction, kRenderEntryPoint}, "functions"};
    case AttributeKind::kConst:
      return {{}, "built-in functions"};
    case AttributeKind::kDiagnostic:
      return {{kFunction, kRenderEntryPoint, kStatement}, "functions and statements"};
    case AttributeKind::kId:
      return {{kOverride}, "'override' declarations"};
    case AttributeKind::kSubgroupSize:
    case AttributeKind::kWorkgroupSize:
      return {{kFunction}, "@compute entry points"};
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
    context.Error("misplaced-attribute"_code, attribute.span,
                  "an entry point cannot be both @$0 and @$1", first->kind, attribute.kind);
    return false;
  }
  return true;
}

const ast::Attribute* FindOneOf(ast::Attributes attributes, EnumSet<AttributeKind> kinds) {
  for (const ast::Attribute& attribute : attributes) {
    if (kinds.Has(attribute.kind)) return &attribute;
  }
  return nullptr;
}

// A forgotten stage is one error, however many attributes need it.
void CheckNeedsNoStage(const Context& context, const sem::Function& function) {
  using enum AttributeKind;
  constexpr EnumSet kIoKinds = {kBuiltin, kInterpolate, kInvariant, kLocation};
  const ast::Function& node = function.node();
  const ast::Attribute* size = FindOneOf(node.attributes, {kWorkgroupSize, kSubgroupSize});
  const ast::Attribute* culprit = size;
  for (const ast::Variable* parameter : node.parameters) {
    if (culprit == nullptr) culprit = FindOneOf(parameter->attributes, kIoKinds);
  }
  if (culprit == nullptr) culprit = FindOneOf(node.return_attributes, kIoKinds);
  if (culprit == nullptr) return;
  context.Error("misplaced-attribute"_code, culprit->span,
                "@$0 is for entry points, but '$1' is not marked $2", culprit->kind,
                function.name(), size != nullptr ? "@compute" : "@vertex, @fragment or @compute");
}

}  // namespace

void CheckAttributes(const Context& context, ast::Attributes attributes, Site site) {
  EnumSet<AttributeKind> seen;
  std::string_view last_wanted_site;
  for (const ast::Attribute& attribute : attributes) {
    const AttributeKind kind = attribute.kind;
    if (const Placement placement = PlacementOf(kind); !placement.sites.Has(site)) {
      // Attributes that belong together, such as @group and @binding, are misplaced together.
      if (std::exchange(last_wanted_site, placement.description) != placement.description) {
        context.Error("misplaced-attribute"_code, attribute.span,
                      "@$0 cannot be applied to $1, only to $2", kind, Describe(site),
                      placement.description);
      }
      continue;
    }
    if (seen.Has(kind) && kind != AttributeKind::kDiagnostic) {
      if (context.diagnostics.full()) return;
      context.Error("duplicate-attribute"_code, attribute.span, "@$0 is given more than once", kind)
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
  const bool has_other_stage = function.stage && compute == nullptr;
  CheckAttributes(context, node.attributes,
                  has_other_stage ? Site::kRenderEntryPoint : Site::kFunction);
  for (const ast::Variable* parameter : node.parameters) {
    CheckAttributes(context, parameter->attributes, Site::kParameter);
  }
  CheckAttributes(context, node.return_attributes, Site::kResult);
  if (!function.stage) CheckNeedsNoStage(context, function);

  const ast::Attribute* must_use = ast::Find(node.attributes, AttributeKind::kMustUse);
  if (must_use != nullptr && !node.return_type) {
    context.Error("misplaced-attribute"_code, must_use->span,
                  "@must_use cannot be applied to '$0', which returns nothing", function.name());
  }
  if (!CheckOneStage(context, node.attributes)) return false;
  if (compute != nullptr && ast::Find(node.attributes, AttributeKind::kWorkgroupSize) == nullptr) {
    context.Error("missing-attribute"_code, compute->span,
                  "the compute entry point '$0' needs a @workgroup_size", function.name());
  }
  return true;
}

}  // namespace sheen::validator
