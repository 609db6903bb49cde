#include "src/cli/variants.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <variant>

#include "src/batch/text.h"
#include "src/cli/failure.h"
#include "src/cli/shader_options.h"

namespace sheen::cli {
namespace {

std::string ValueText(const batch::ConditionValue& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  return value == batch::ConditionValue(false) ? "false" : "true";
}

// Splits at commas, except those within brackets, as in `vec2(1, 2)` and `array<f32, 4>`.
std::vector<std::string> SplitValues(std::string_view list) {
  std::vector<std::string> values(1);
  std::string closers;
  for (size_t i = 0; i < list.size(); ++i) {
    const char c = list[i];
    if (c == ',' && closers.empty()) {
      values.emplace_back();
      continue;
    }
    values.back() += c;
    const bool starts_template =
        c == '<' && i > 0 && std::isalnum(static_cast<unsigned char>(list[i - 1])) != 0 &&
        !list.substr(i).starts_with("<<") && list.find('>', i) != std::string_view::npos;
    if (c == '(' || starts_template) closers += starts_template ? '>' : ')';
    if (closers.ends_with(c)) closers.pop_back();
  }
  return values;
}

}  // namespace

void Axis::Apply(size_t index, batch::ShaderOptions& options) const {
  const batch::ConditionValue& value = values[index];
  switch (role) {
    case Role::kCondition:
      options.conditions[name] = value;
      break;
    case Role::kDefine:
      options.defines[name] = ValueText(value);
      break;
    case Role::kOverride:
      options.overrides.push_back({name, ParseOverrideValue(name, ValueText(value))});
      break;
  }
}

Axis ParseAxis(const std::string& text) {
  const size_t equals = text.find('=');
  Axis axis{.name = text.substr(0, equals), .values = {}};
  if (equals == std::string::npos) axis.values = {false, true};
  bool has_blank = axis.name.empty();
  if (axis.values.empty()) {
    for (std::string& value : SplitValues(text.substr(equals + 1))) {
      constexpr const char* kBlanks = " \t\n\v\f\r";
      value.erase(value.find_last_not_of(kBlanks) + 1).erase(0, value.find_first_not_of(kBlanks));
      has_blank |= value.empty();
      axis.values.emplace_back(std::move(value));
    }
  }
  if (has_blank) throw Failure("--each takes NAME or NAME=V1,V2,..., not " + batch::Quote(text));
  return axis;
}

Variants::Variants(std::vector<Axis> axes) : axes_(std::move(axes)), strides_(axes_.size()) {
  for (size_t axis = axes_.size(); axis-- > 0;) {
    strides_[axis] = size_;
    size_ *= axes_[axis].values.size();
    if (size_ > kMostVariants) {
      throw Failure("there are more variants than the limit of " + std::to_string(kMostVariants) +
                    " for one file");
    }
  }
}

size_t Variants::ValueIndex(size_t variant, size_t axis) const {
  return variant / strides_[axis] % axes_[axis].values.size();
}

void Variants::Apply(size_t variant, batch::ShaderOptions& options) const {
  for (size_t axis = 0; axis < axes_.size(); ++axis) {
    axes_[axis].Apply(ValueIndex(variant, axis), options);
  }
}

std::vector<std::pair<std::string, std::string>> Variants::Values(size_t variant) const {
  std::vector<std::pair<std::string, std::string>> values;
  for (size_t axis = 0; axis < axes_.size(); ++axis) {
    values.emplace_back(axes_[axis].name, ValueText(axes_[axis].values[ValueIndex(variant, axis)]));
  }
  return values;
}

std::string Variants::Name(size_t variant) const {
  std::vector<std::string> settings;
  for (const auto& [name, value] : Values(variant)) settings.push_back(name + "=" + value);
  return batch::Join(settings, " ");
}

std::string Variants::Describe(std::span<const size_t> variants) const {
  constexpr size_t kListed = 4;
  if (variants.size() == size_) return "all " + batch::Count(size_, "variant");
  const std::string share =
      std::to_string(variants.size()) + " of " + batch::Count(size_, "variant");

  std::vector<std::string> common;
  size_t combinations = 1;
  for (size_t axis = 0; axis < axes_.size(); ++axis) {
    std::set<size_t> indices;
    for (const size_t variant : variants) indices.insert(ValueIndex(variant, axis));
    combinations *= indices.size();
    if (indices.size() == axes_[axis].values.size()) continue;
    std::vector<std::string> values;
    for (const size_t index : indices) values.push_back(ValueText(axes_[axis].values[index]));
    common.push_back(axes_[axis].name + "=" + batch::Join(values, ","));
  }
  if (combinations == variants.size()) return share + ", with " + batch::Join(common, " ");

  std::vector<std::string> names;
  for (const size_t variant : variants.first(std::min(kListed, variants.size()))) {
    names.push_back(Name(variant));
  }
  if (variants.size() > kListed) {
    names.push_back("and " + std::to_string(variants.size() - kListed) + " more");
  }
  return share + ": " + batch::Join(names, "; ");
}

}  // namespace sheen::cli
