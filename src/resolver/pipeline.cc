#include "src/resolver/pipeline.h"

#include <cfloat>
#include <cmath>
#include <map>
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

}  // namespace

Pipeline::Pipeline(const sem::Program& module, std::span<const OverrideValue> values,
                   const sem::Function* entry_point, OverrideDefaults defaults,
                   diag::List& diagnostics)
    : defaults_(defaults),
      in_use_(module.declarations.size(), entry_point == nullptr),
      is_given_(module.declarations.size()),
      values_(module.declarations.size()) {
  TakeValues(module, values, diagnostics);
  if (entry_point == nullptr) return;
  for (const sem::Decl* decl : module.ReachableFrom(*entry_point)) {
    in_use_[decl->id().index()] = true;
    const sem::Variable* override = AsOverride(decl);
    if (override == nullptr || defaults == OverrideDefaults::kIgnore) continue;
    if (is_given_[decl->id().index()] || override->node().initializer) continue;
    diagnostics.Error("bad-override-value"_code, decl->syntax->name.span,
                      "'$0' uses the override '$1', which has no default and is given no value",
                      entry_point->name(), decl->name());
  }
}

void Pipeline::TakeValues(const sem::Program& module, std::span<const OverrideValue> values,
                          diag::List& diagnostics) {
  if (values.empty()) return;
  const OverridesByKey overrides = IndexOverrides(module);
  for (const auto& [key, value] : values) {
    const auto found = overrides.find(key);
    if (found == overrides.end()) {
      ReportUnknownOverride(module, overrides, key, diagnostics);
      continue;
    }
    const sem::Variable& override = *found->second;
    const sem::Constant converted = ConvertHostValue(value, override.type);
    is_given_[override.id().index()] = true;
    values_[override.id().index()] = converted;
    if (converted) continue;
    diagnostics.Error("missing-override"_code, override.syntax->name.span,
                      "the override '$0' has type '$1', which cannot hold $2", override.name(),
                      override.type, HostValueText(value));
  }
}

}  // namespace sheen::resolver
