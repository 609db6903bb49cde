// @builtin, @location, @blend_src, @interpolate and @invariant (#stage-inputs-outputs).
#include "src/validator/io_attributes.h"

#include <bit>
#include <optional>

#include "src/validator/repeats.h"

namespace sheen::validator {
namespace {

using ast::AttributeKind;
using sem::BuiltinValue;

constexpr uint32_t kMostClipDistances = 8;

void CheckBuiltinFeatures(const Context& context, BuiltinValue value, Span span) {
  const FeatureSet missing = context.features.Missing(InfoOf(value).features);
  if (missing.empty()) return;

  const auto first = static_cast<Feature>(std::countr_zero(missing.bits()));
  context.Require(first, span, Format("@builtin($0)", value));
}

void CheckBuiltin(const Context& context, const IoItem& item) {
  const BuiltinValue value = *item.io->builtin;
  const Span span = item.SpanOf(AttributeKind::kBuiltin);
  CheckBuiltinFeatures(context, value, span);

  const sem::Type* type = item.type;
  if (value == BuiltinValue::kClipDistances) {
    if (!type->is_array() || type->element != sem::kF32 || !type->is_constructible() ||
        type->count > kMostClipDistances) {
      context.Error("bad-stage-io"_code, span,
                    "@builtin($0) must have type 'array<f32, N>' with N up to $1, not '$2'", value,
                    kMostClipDistances, type);
    }
  } else if (type != InfoOf(value).type) {
    context.Error("bad-stage-io"_code, span, "@builtin($0) must have type '$1', not '$2'", value,
                  InfoOf(value).type, type);
  }

  if (!item.io->depth_mode) return;
  if (value == BuiltinValue::kFragDepth) {
    context.Require(Feature::kFragmentDepth, span, "a depth mode");
  } else {
    context.Error("bad-stage-io"_code, span,
                  "only @builtin(frag_depth) takes a depth mode, not @builtin($0)", value);
  }
}

void CheckSampling(const Context& context, const IoItem& item) {
  if (!item.io->interpolation || !item.io->sampling) return;
  const bool is_flat = item.io->interpolation == sem::Interpolation::kFlat;
  if (is_flat == sem::IsForFlatInterpolation(*item.io->sampling)) return;
  context.Error("bad-stage-io"_code, item.SpanOf(AttributeKind::kInterpolate),
                "'$0' interpolation takes the sampling $1, not '$2'", *item.io->interpolation,
                is_flat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'",
                *item.io->sampling);
}

bool IsNumericScalarOrVector(const sem::Type* type) {
  return (type->is_scalar() || type->is_vector()) && type->scalar != sem::ScalarKind::kBool;
}

void CheckDualSourceBlending(const Context& context, const sem::Struct& structure) {
  const sem::Member* sources[2] = {};
  for (const sem::Member& member : structure.members) {
    const IoItem item = IoItem::Of(member);
    if (!member.io.location) {
      if (member.io.blend_src) return;  // CheckIoAttributes has reported it.
      continue;
    }
    if (!member.io.blend_src) {
      context.Error("bad-stage-io"_code, item.SpanOf(AttributeKind::kLocation),
                    "'$0' uses @blend_src, so it cannot have a @location without one",
                    structure.name);
      return;
    }
    if (member.io.location != 0U) {
      context.Error("bad-stage-io"_code, item.SpanOf(AttributeKind::kLocation),
                    "@blend_src needs @location(0), not @location($0)", *member.io.location);
    }
    const sem::Member*& source = sources[*member.io.blend_src == 0 ? 0 : 1];
    if (source != nullptr) {
      context
          .Error("bad-stage-io"_code, item.SpanOf(AttributeKind::kBlendSrc),
                 "@blend_src($0) is used more than once", *member.io.blend_src)
          .AddNote(IoItem::Of(*source).SpanOf(AttributeKind::kBlendSrc), "it is first used here");
      return;
    }
    source = &member;
  }

  if (sources[0] == nullptr || sources[1] == nullptr) {
    context.Error("bad-stage-io"_code, structure.syntax->name.span,
                  "'$0' uses @blend_src, but lacks a @blend_src($1)", structure.name,
                  sources[0] == nullptr ? 0 : 1);
  } else if (sources[0]->type != sources[1]->type) {
    context.Error("bad-stage-io"_code, context.SpanOf(sources[1]->syntax->type),
                  "the two @blend_src members must have one type, not '$0' and '$1'",
                  sources[0]->type, sources[1]->type);
  }
}

}  // namespace

BuiltinValueInfo InfoOf(BuiltinValue value) {
  using enum sem::ShaderStage;
  switch (value) {
    case BuiltinValue::kVertexIndex:
    case BuiltinValue::kInstanceIndex:
      return {{kVertex}, {}, sem::kU32};
    case BuiltinValue::kClipDistances:
      return {{}, {kVertex}, nullptr, {Feature::kClipDistances}};
    case BuiltinValue::kPosition:
      return {{kFragment}, {kVertex}, sem::VectorType(sem::ScalarKind::kF32, 4)};
    case BuiltinValue::kFrontFacing:
      return {{kFragment}, {}, sem::kBool};
    case BuiltinValue::kFragDepth:
      return {{}, {kFragment}, sem::kF32};
    case BuiltinValue::kPrimitiveIndex:
      return {{kFragment}, {}, sem::kU32, {Feature::kPrimitiveIndex}};
    case BuiltinValue::kSampleIndex:
      return {{kFragment}, {}, sem::kU32};
    case BuiltinValue::kSampleMask:
      return {{kFragment}, {kFragment}, sem::kU32};
    case BuiltinValue::kLocalInvocationId:
    case BuiltinValue::kGlobalInvocationId:
    case BuiltinValue::kWorkgroupId:
    case BuiltinValue::kNumWorkgroups:
      return {{kCompute}, {}, sem::VectorType(sem::ScalarKind::kU32, 3)};
    case BuiltinValue::kLocalInvocationIndex:
      return {{kCompute}, {}, sem::kU32};
    case BuiltinValue::kGlobalInvocationIndex:
    case BuiltinValue::kWorkgroupIndex:
      return {{kCompute}, {}, sem::kU32, {Feature::kLinearIndexing}};
    case BuiltinValue::kSubgroupInvocationId:
    case BuiltinValue::kSubgroupSize:
      return {{kCompute, kFragment}, {}, sem::kU32, {Feature::kSubgroups}};
    case BuiltinValue::kSubgroupId:
    case BuiltinValue::kNumSubgroups:
      return {{kCompute}, {}, sem::kU32, {Feature::kSubgroups, Feature::kSubgroupId}};
  }
  return {};
}

void CheckIoAttributes(const Context& context, const IoItem& item) {
  if (item.io->builtin) CheckBuiltin(context, item);
  if (item.io->location && !IsNumericScalarOrVector(item.type)) {
    context.Error("bad-stage-io"_code, item.SpanOf(AttributeKind::kLocation),
                  "@location needs a numeric scalar or vector, not '$0'", item.type);
  }
  CheckSampling(context, item);
  if (item.io->interpolation && item.io->interpolation != sem::Interpolation::kFlat &&
      item.type->has_lanes() && sem::IsInteger(item.type->scalar)) {
    context.Warn("chrome-refuses"_code, item.SpanOf(AttributeKind::kInterpolate),
                 "Chrome refuses any interpolation of an integer but 'flat', even an unused one");
  }

  if ((item.io->interpolation || item.io->blend_src) && !item.Has(AttributeKind::kLocation)) {
    const auto kind = item.io->blend_src ? AttributeKind::kBlendSrc : AttributeKind::kInterpolate;
    context.Error("missing-attribute"_code, item.SpanOf(kind), "@$0 needs a @location beside it",
                  kind);
  }
  const bool is_wrong_builtin = !item.io->builtin && item.Has(AttributeKind::kBuiltin);
  if (item.io->invariant && item.io->builtin != BuiltinValue::kPosition && !is_wrong_builtin) {
    context.Error("misplaced-attribute"_code, item.SpanOf(AttributeKind::kInvariant),
                  "@invariant needs a @builtin(position) beside it");
  }
}

void CheckMemberIoAttributes(const Context& context, const sem::Struct& structure) {
  bool has_blend_src = false;
  bool locations_rise = true;  // As they nearly always do, which shows that none repeats.
  std::optional<uint32_t> last_location;
  for (const sem::Member& member : structure.members) {
    if (member.syntax->attributes.empty()) continue;
    CheckIoAttributes(context, IoItem::Of(member));
    has_blend_src |= member.io.blend_src.has_value();
    if (!member.io.location) continue;
    locations_rise &= last_location < member.io.location;
    last_location = member.io.location;
  }
  if (has_blend_src) {
    CheckDualSourceBlending(context, structure);
  } else if (!locations_rise) {
    std::vector<UsedLocation> locations;
    for (const sem::Member& member : structure.members) {
      if (!member.io.location) continue;
      const Span span = IoItem::Of(member).SpanOf(AttributeKind::kLocation);
      locations.push_back({*member.io.location, span, member.syntax->name.span});
    }
    CheckDistinctLocations(context, locations);
  }
}

void CheckDistinctLocations(const Context& context, std::vector<UsedLocation>& locations) {
  const auto location_of = [](const UsedLocation& use) { return use.location; };
  ForEachRepeat(locations, location_of, [&](const UsedLocation& first, const UsedLocation& repeat) {
    if (repeat.owner == first.owner) return;
    context
        .Error("bad-stage-io"_code, repeat.span, "@location($0) is used more than once",
               repeat.location)
        .AddNote(first.span, "it is first used here");
  });
}

}  // namespace sheen::validator
