#include "src/resolver/pipeline.h"

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <map>
#include <ranges>
#include <string>

#include "src/base/spelling.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/constant_text.h"

namespace sheen::resolver {
namespace {

using OverridesByKey = std::map<std::string, const sem::Variable*, std::less<>>;

const sem::Variable* AsOverride(const sem::Decl* decl) {
  const auto* variable = decl != nullptr ? decl->TryAs<sem::Variable>() : nullptr;
  return variable != nullptr && variable->Is(ast::VariableKind::kOverride) ? variable : nullptr;
}

OverridesByKey IndexOverrides(const sem::Program& module) {
  OverridesByKey overrides;
  for (const sem::Decl* global : module.globals) {
    const sem::Variable* override = AsOverride(global);
    if (override == nullptr) continue;
    overrides.emplace(override->name(), override);
    if (const auto id = override->attributes->override_id) {
      overrides.emplace(Format("$0", *id), override);
      overrides.emplace(Format("@$0", *id), override);
    }
  }
  return overrides;
}

void ReportUnknownOverride(const sem::Program& module, const OverridesByKey& overrides,
                           std::string_view key, diag::List& diagnostics) {
  if (const sem::Decl* other = module.FindGlobal(key)) {
    if (other->syntax->kind == ast::DeclKind::kError) return;
    diagnostics.Error("unknown-override"_code, other->syntax->name.span,
                      "'$0' is given a value, but is not an override", key);
    return;
  }
  diag::Diagnostic& error =
      diagnostics.Error("unknown-override"_code, {}, "the module has no override '$0'", key);
  if (diagnostics.full()) return;
  std::vector<std::string_view> names;
  for (const auto& [name, override] : overrides) {
    if (name == override->name()) names.push_back(name);
  }
  SuggestOneOf(names, key, error);
}

std::string HostValueText(double value) {
  if (!std::isfinite(value)) return "a value that is not finite";
  const std::string text = sem::FloatText(sem::ScalarKind::kAbstractFloat, value);
  return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

// As WebGPU does, through the WebIDL types boolean, [EnforceRange] long and unsigned long, and
// float. Gives nothing for a value that does not fit.
sem::Constant ConvertHostValue(double value, const sem::Type* type) {
  Arena unused_by_scalars;
  ConstEval eval(unused_by_scalars);
  const auto number = [](double x) {
    return sem::Constant::FromScalar(sem::kAbstractFloat, sem::Scalar::Float(x));
  };
  if (!std::isfinite(value)) return {};
  if (type == sem::kBool) return eval.Convert(type, number(value));
  if (type->is_integer_scalar()) {
    if (std::abs(value) > 0x1p62) return {};
    const auto whole = sem::Scalar::Int(static_cast<int64_t>(value));
    return eval.Convert(type, sem::Constant::FromScalar(sem::kAbstractInt, whole));
  }
  // WebIDL rounds to the largest float what lies less than halfway to the next power of two.
  const bool rounds_to_largest = std::abs(value) > FLT_MAX && std::abs(value) < 0x1.ffffffp127;
  const sem::Constant single =
      eval.Convert(sem::kF32, number(rounds_to_largest ? std::copysign(FLT_MAX, value) : value));
  return single ? eval.Convert(type, single) : single;
}

// Of a value that ConvertHostValue takes.
bool FitsOnlyWhenRounded(double value, const sem::Type* type) {
  if (type == sem::kI32) return value < INT32_MIN || value > INT32_MAX;
  if (type == sem::kU32) return value < 0 || value > UINT32_MAX;
  constexpr double kLargestF16 = 65504;
  return type != sem::kBool && std::abs(value) > (type == sem::kF16 ? kLargestF16 : FLT_MAX);
}

void WarnOfName(const sem::Variable& override, std::string_view key, diag::List& diagnostics) {
  const std::optional<uint32_t> id = override.attributes->override_id;
  if (!id || key != override.name()) return;
  diagnostics.Warn("override-by-name"_code, override.syntax->name.span,
                   "WebGPU takes a value for '$0' only under its @id, '$1'", key, *id);
}

}  // namespace

Pipeline::Pipeline(const sem::Program& module, std::span<const OverrideValue> values,
                   std::span<const sem::Function* const> entry_points, OverrideDefaults defaults,
                   diag::List& diagnostics)
    : module_(module),
      defaults_(defaults),
      is_for_webgpu_(!entry_points.empty() && defaults == OverrideDefaults::kUse),
      in_use_(module.declarations.size(), entry_points.empty()),
      is_given_(module.declarations.size()),
      values_(module.declarations.size()) {
  TakeValues(module, values, diagnostics);
  for (const sem::Function* entry_point : entry_points) Use(module, *entry_point, diagnostics);
}

void Pipeline::Use(const sem::Program& module, const sem::Function& entry_point,
                   diag::List& diagnostics) {
  for (const sem::Decl* decl : module.ReachableFrom(entry_point)) {
    if (in_use_[decl->id().index()]) continue;
    in_use_[decl->id().index()] = true;
    const sem::Variable* override = AsOverride(decl);
    if (override == nullptr || defaults_ == OverrideDefaults::kIgnore) continue;
    if (is_given_[decl->id().index()] || override->node().initializer) continue;
    diagnostics.Error("missing-override"_code, decl->syntax->name.span,
                      "'$0' uses the override '$1', which has no default and is given no value",
                      entry_point.name(), decl->name());
  }
}

void Pipeline::TakeValues(const sem::Program& module, std::span<const OverrideValue> values,
                          diag::List& diagnostics) {
  if (values.empty()) return;
  const OverridesByKey overrides = IndexOverrides(module);
  // The last value of an override wins, whether it comes with the name or the number.
  for (const auto& [key, value] : std::views::reverse(values)) {
    const auto found = overrides.find(key);
    if (found == overrides.end()) {
      ReportUnknownOverride(module, overrides, key, diagnostics);
      continue;
    }
    const sem::Variable& override = *found->second;
    if (is_for_webgpu_) WarnOfName(override, key, diagnostics);
    if (is_given_[override.id().index()] || override.has_error) continue;
    const sem::Constant converted = ConvertHostValue(value, override.type);
    is_given_[override.id().index()] = true;
    values_[override.id().index()] = converted;
    if (!converted) {
      diagnostics.Error("bad-override-value"_code, override.syntax->name.span,
                        "the override '$0' has type '$1', which cannot hold $2", override.name(),
                        override.type, HostValueText(value));
    } else if (is_for_webgpu_ && FitsOnlyWhenRounded(value, override.type)) {
      diagnostics.Warn("chrome-refuses"_code, override.syntax->name.span,
                       "Chrome refuses $0 for the override '$1': it checks the range of '$2' "
                       "before it rounds",
                       HostValueText(value), override.name(), override.type);
    }
  }
}

}  // namespace sheen::resolver
