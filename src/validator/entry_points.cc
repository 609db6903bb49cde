#include "src/validator/entry_points.h"

#include <bit>
#include <string_view>

namespace sheen::validator {
namespace {

using ast::AttributeKind;
using sem::ShaderStage;

IoItem ItemOf(const sem::Variable& parameter) {
  const ast::Variable& node = parameter.node();
  return {node.attributes, &parameter.attributes->io, parameter.type, node.name.span};
}

bool IsDatum(const IoItem& item) {
  return item.Has(AttributeKind::kBuiltin) || item.Has(AttributeKind::kLocation);
}

// Whether a parameter or a result stands for the members of a structure.
bool IsGroup(const IoItem& item) { return item.type->is_struct() && !IsDatum(item); }

std::string_view DirectionText(bool is_output) { return is_output ? "output" : "input"; }

}  // namespace

template <typename... Args>
void EntryPoints::Report(Side& side, const IoItem& item, Span span, std::string_view pattern,
                         const Args&... args) {
  side.has_error = true;
  diag::Diagnostic& error = context_.Error("bad-stage-io"_code, span, pattern, args...);
  const sem::Function& entry_point = side.entry_point;
  if (entry_point.node().span.contains(item.span.begin)) return;
  error.AddNote(entry_point.node().name.span, "the member is an $0 of the $1 entry point '$2'",
                DirectionText(side.is_output), *entry_point.stage, entry_point.name());
}

void EntryPoints::Check(const sem::Function& entry_point) {
  CheckInputs(entry_point);
  CheckOutputs(entry_point);
}

void EntryPoints::CheckInputs(const sem::Function& entry_point) {
  Side inputs{entry_point, /*is_output=*/false};
  for (const sem::Variable* parameter : entry_point.parameters) {
    if (!parameter->has_error) CheckDeclared(ItemOf(*parameter), inputs);
  }
  if (entry_point.parameters.size() > 1 && entry_point.stage != ShaderStage::kCompute) {
    CheckInputLocations(entry_point);
  }
}

void EntryPoints::CheckOutputs(const sem::Function& entry_point) {
  const ast::Function& node = entry_point.node();
  Side outputs{entry_point, /*is_output=*/true};
  if (node.return_type) {
    if (entry_point.type == nullptr) return;
    const Span span = context_.SpanOf(node.return_type);
    if (entry_point.stage == ShaderStage::kCompute) {
      context_.Error("bad-stage-io"_code, span, "a compute entry point cannot return a value");
      return;
    }
    CheckDeclared(
        {node.return_attributes, &entry_point.attributes->return_io, entry_point.type, span},
        outputs);
  }
  if (entry_point.stage == ShaderStage::kVertex && !outputs.has_error &&
      !outputs.builtins.Has(sem::BuiltinValue::kPosition)) {
    context_.Error("bad-stage-io"_code, node.name.span,
                   "the vertex entry point '$0' must return a @builtin(position)",
                   entry_point.name());
  }
}

void EntryPoints::CheckDeclared(const IoItem& item, Side& side) {
  CheckIoAttributes(context_, item);
  if (IsGroup(item)) {
    CheckMembers(item, side);
  } else {
    CheckDatum(item, side);
  }
}

void EntryPoints::CheckMembers(const IoItem& item, Side& side) {
  const sem::Struct& structure = *item.type->structure;
  if (context_.program[structure.syntax->id].has_error) {
    side.has_error = true;
    return;
  }
  structures_.resize(context_.declaration_count());
  CheckedStruct& checked = structures_[structure.syntax->id.index()];
  const int side_bit = 1 << (2 * static_cast<int>(*side.entry_point.stage) + side.is_output);
  if ((checked.sides & side_bit) == 0) {
    Side own{side.entry_point, side.is_output};
    for (const sem::Member& member : structure.members) CheckDatum(IoItem::Of(member), own);
    checked.sides |= side_bit;
    checked.has_error |= own.has_error;
    checked.builtins = own.builtins;
  }

  side.has_error |= checked.has_error;
  if (const BuiltinSet repeated = side.builtins & checked.builtins; !repeated.empty()) {
    Report(side, item, item.span, "@builtin($0), in '$1', is already an input of '$2'",
           static_cast<sem::BuiltinValue>(std::countr_zero(repeated.bits())), structure.name,
           side.entry_point.name());
  }
  side.builtins |= checked.builtins;
}

void EntryPoints::CheckDatum(const IoItem& item, Side& side) {
  const bool is_builtin = item.Has(AttributeKind::kBuiltin);
  const bool is_user_defined = item.Has(AttributeKind::kLocation);
  if (is_builtin && is_user_defined) {
    Report(side, item, item.SpanOf(AttributeKind::kLocation),
           "an $0 cannot have both a @builtin and a @location", DirectionText(side.is_output));
  } else if (is_builtin) {
    CheckBuiltin(item, side);
  } else if (is_user_defined) {
    CheckUserDefined(item, side);
  } else if (item.io->interpolation || item.io->blend_src || item.io->invariant) {
    side.has_error = true;  // CheckIoAttributes names the attribute that is missing.
  } else if (item.type->is_struct()) {
    Report(side, item, item.span, "the structure '$0' cannot be nested in an entry point's $1",
           item.type, DirectionText(side.is_output));
  } else {
    Report(side, item, item.span, "an entry point's $0 needs a @builtin$1",
           DirectionText(side.is_output),
           side.entry_point.stage == ShaderStage::kCompute ? "" : " or a @location");
  }
}

void EntryPoints::CheckBuiltin(const IoItem& item, Side& side) {
  if (!item.io->builtin) {
    side.has_error = true;
    return;
  }
  const sem::BuiltinValue value = *item.io->builtin;
  const BuiltinValueInfo info = InfoOf(value);
  const ShaderStage stage = *side.entry_point.stage;
  if (!(side.is_output ? info.output_of : info.input_of).Has(stage)) {
    Report(side, item, item.SpanOf(AttributeKind::kBuiltin),
           "@builtin($0) is not an $1 of the $2 stage", value, DirectionText(side.is_output),
           stage);
  } else if (side.builtins.Has(value)) {
    Report(side, item, item.SpanOf(AttributeKind::kBuiltin),
           "@builtin($0) is already an $1 of '$2'", value, DirectionText(side.is_output),
           side.entry_point.name());
  }
  side.builtins.Add(value);
}

void EntryPoints::CheckUserDefined(const IoItem& item, Side& side) {
  const ShaderStage stage = *side.entry_point.stage;
  if (stage == ShaderStage::kCompute) {
    Report(side, item, item.SpanOf(AttributeKind::kLocation),
           "a compute entry point cannot have a @location input");
    return;
  }
  if (item.io->blend_src && !(stage == ShaderStage::kFragment && side.is_output)) {
    Report(side, item, item.SpanOf(AttributeKind::kBlendSrc),
           "@blend_src is for fragment outputs, not $0 $1s", stage, DirectionText(side.is_output));
  }
  const bool is_interpolated = side.is_output == (stage == ShaderStage::kVertex);
  const bool is_integer =
      (item.type->is_scalar() || item.type->is_vector()) && sem::IsInteger(item.type->scalar);
  const bool is_wrong_attribute = !item.io->interpolation && item.Has(AttributeKind::kInterpolate);
  if (is_interpolated && is_integer && item.io->interpolation != sem::Interpolation::kFlat &&
      !is_wrong_attribute) {
    Report(side, item, item.span, "a $0 $1 of type '$2' needs @interpolate(flat)", stage,
           DirectionText(side.is_output), item.type);
  }
}

void EntryPoints::CheckInputLocations(const sem::Function& entry_point) {
  std::vector<UsedLocation> locations;
  for (const sem::Variable* parameter : entry_point.parameters) {
    if (parameter->has_error) continue;
    const IoItem declared = ItemOf(*parameter);
    const auto add = [&](const IoItem& item) {
      if (!item.io->location) return;
      locations.push_back(
          {*item.io->location, item.SpanOf(AttributeKind::kLocation), declared.span});
    };
    add(declared);
    if (!IsGroup(declared)) continue;
    for (const sem::Member& member : declared.type->structure->members) add(IoItem::Of(member));
  }
  CheckDistinctLocations(context_, locations);
}

}  // namespace sheen::validator
