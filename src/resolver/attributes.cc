#include "src/resolver/attributes.h"

#include <bit>
#include <string>

#include "src/base/spelling.h"
#include "src/resolver/expressions.h"
#include "src/resolver/operands.h"

namespace sheen::resolver {
namespace {

using ast::AttributeKind;

struct NumberRule {
  std::string_view subject;
  int64_t least = 0;
  int64_t most = UINT32_MAX;
  bool is_power_of_two = false;
  sem::Stage latest = sem::Stage::kConst;
};

NumberRule RuleOf(AttributeKind kind) {
  switch (kind) {
    case AttributeKind::kAlign:
      return {.subject = "the argument of @align", .least = 1, .is_power_of_two = true};
    case AttributeKind::kBinding:
      return {.subject = "the argument of @binding"};
    case AttributeKind::kBlendSrc:
      return {.subject = "the argument of @blend_src", .most = 1};
    case AttributeKind::kGroup:
      return {.subject = "the argument of @group"};
    case AttributeKind::kId:
      return {.subject = "the argument of @id", .most = UINT16_MAX};
    case AttributeKind::kSize:
      return {.subject = "the argument of @size", .least = 1};
    case AttributeKind::kSubgroupSize:
      return {"the argument of @subgroup_size", 1, UINT32_MAX, true, sem::Stage::kOverride};
    case AttributeKind::kWorkgroupSize:
      return {"an argument of @workgroup_size", 1, UINT32_MAX, false, sem::Stage::kOverride};
    default:
      return {.subject = "the argument of @location"};
  }
}

// `id` has been resolved.
std::optional<uint32_t> NumberOf(Context& context, ast::ExprId id, const NumberRule& rule) {
  if (!RequireInteger(context, id, rule.latest, rule.subject)) return std::nullopt;
  if (!context[id].has_value()) return std::nullopt;
  const int64_t number = context[id].value().scalar().as_int();
  if (number < rule.least) {
    context.Error("bad-attribute-value"_code, id, "$0 must be at least $1, but is $2", rule.subject,
                  rule.least, number);
  } else if (number > rule.most) {
    context.Error("bad-attribute-value"_code, id, "$0 must be at most $1, but is $2", rule.subject,
                  rule.most, number);
  } else if (rule.is_power_of_two && !std::has_single_bit(static_cast<uint64_t>(number))) {
    context.Error("bad-attribute-value"_code, id, "$0 must be a power of two, but is $1",
                  rule.subject, number);
  } else {
    return static_cast<uint32_t>(number);
  }
  return std::nullopt;
}

// Nothing if the attribute has no name at that position.
template <typename Enum, size_t kCount>
std::optional<Enum> NameOf(Context& context, const ast::Attribute& attribute, size_t position,
                           const NameIndex<kCount>& known, std::string_view wanted) {
  if (position >= attribute.names.size()) return std::nullopt;
  const ast::Name name = attribute.names[position];
  const std::string_view text = context.tree.Text(name.symbol);
  const std::optional<Enum> found = known.template Find<Enum>(text);
  if (!found)
    SuggestOneOf(
        known.names(), text,
        context.Error("bad-attribute-value"_code, name.span, "'$0' is not $1", text, wanted));
  return found;
}

void ResolveWorkgroupSize(Context& context, std::span<const ast::ExprId> arguments,
                          sem::EntryPointAttributes& resolved) {
  for (const ast::ExprId argument : arguments) ResolveTree(context, argument);
  if (!LoadAll(context, arguments)) return;
  const sem::Type* common = CommonType(context, arguments);
  if (common == nullptr) {
    context.Error(
        "bad-attribute-value"_code,
        Span{context.SpanOf(arguments.front()).begin, context.SpanOf(arguments.back()).end},
        "the arguments of @workgroup_size must be all i32 or all u32");
    return;
  }
  resolved.workgroup_size.fill(1);
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (common->is_integer_scalar()) TryConvert(context, arguments[i], common);
    resolved.workgroup_size[i] =
        NumberOf(context, arguments[i], RuleOf(AttributeKind::kWorkgroupSize));
  }
}

}  // namespace

std::optional<uint32_t> ResolveNumberAttribute(Context& context, ast::Attributes attributes,
                                               AttributeKind kind) {
  const ast::Attribute* attribute = ast::Find(attributes, kind);
  if (attribute == nullptr) return std::nullopt;
  ResolveTree(context, attribute->arguments[0]);
  return NumberOf(context, attribute->arguments[0], RuleOf(kind));
}

sem::IoAttributes ResolveIoAttributes(Context& context, ast::Attributes attributes) {
  sem::IoAttributes io;
  if (attributes.empty()) return io;
  io.location = ResolveNumberAttribute(context, attributes, AttributeKind::kLocation);
  io.blend_src = ResolveNumberAttribute(context, attributes, AttributeKind::kBlendSrc);
  io.invariant = ast::Find(attributes, AttributeKind::kInvariant) != nullptr;
  if (const ast::Attribute* builtin = ast::Find(attributes, AttributeKind::kBuiltin)) {
    io.builtin = NameOf<sem::BuiltinValue>(context, *builtin, 0, sem::kBuiltinValueNames,
                                           "a built-in value");
    io.depth_mode =
        NameOf<sem::DepthMode>(context, *builtin, 1, sem::kDepthModeNames, "a depth mode");
  }
  if (const ast::Attribute* interpolate = ast::Find(attributes, AttributeKind::kInterpolate)) {
    io.interpolation = NameOf<sem::Interpolation>(
        context, *interpolate, 0, sem::kInterpolationNames, "an interpolation type");
    io.sampling = NameOf<sem::Sampling>(context, *interpolate, 1, sem::kSamplingNames,
                                        "an interpolation sampling");
  }
  return io;
}

void ResolveFunctionAttributes(Context& context, sem::Function& function) {
  const ast::Function& node = function.node();
  const ast::Attributes attributes = node.attributes;
  if (attributes.empty() && node.return_attributes.empty()) return;
  for (const ast::Attribute& attribute : attributes) {
    if (function.stage) break;
    function.stage = sem::kShaderStageNames.Find<sem::ShaderStage>(ToText(attribute.kind));
  }
  function.must_use = ast::Find(attributes, AttributeKind::kMustUse) != nullptr;
  auto* resolved = context.program.arena.New<sem::EntryPointAttributes>();
  function.attributes = resolved;
  resolved->return_io = ResolveIoAttributes(context, node.return_attributes);
  resolved->subgroup_size =
      ResolveNumberAttribute(context, attributes, AttributeKind::kSubgroupSize);
  if (const ast::Attribute* size = ast::Find(attributes, AttributeKind::kWorkgroupSize)) {
    ResolveWorkgroupSize(context, size->arguments, *resolved);
  }
}

}  // namespace sheen::resolver
