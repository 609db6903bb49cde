#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/batch/options.h"

namespace sheen::cli {

inline constexpr size_t kMostVariants = 65'536;  // For each file.

// A name and the values that it takes, from --each or from a sheen.toml.
struct Axis {
  enum class Role : uint8_t { kCondition, kDefine, kOverride };

  // Gives the name its value number `index`. Throws Failure if an override cannot have it.
  void Apply(size_t index, batch::ShaderOptions& options) const;
  bool is_condition() const { return role == Role::kCondition; }
  std::string placeholder() const { return "{" + name + "}"; }

  std::string name;
  std::vector<batch::ConditionValue> values;  // At least one.
  Role role = Role::kCondition;
};

// Reads `NAME=V1,V2`, or `NAME` for off and on. Throws Failure.
Axis ParseAxis(const std::string& text);

// Every combination of some axes' values. They are numbered so that the last axis turns fastest.
class Variants {
 public:
  // Throws Failure if there would be too many.
  explicit Variants(std::vector<Axis> axes = {});

  size_t size() const { return size_; }
  std::span<const Axis> axes() const { return axes_; }

  void Apply(size_t variant, batch::ShaderOptions& options) const;
  // Each axis's name, and its value as text.
  std::vector<std::pair<std::string, std::string>> Values(size_t variant) const;
  // As in "SHADOWS=true TAPS=4".
  std::string Name(size_t variant) const;
  // Names some variants briefly: by what they have in common, if no other has it.
  std::string Describe(std::span<const size_t> variants) const;

 private:
  size_t ValueIndex(size_t variant, size_t axis) const;

  std::vector<Axis> axes_;
  std::vector<size_t> strides_;
  size_t size_ = 1;
};

}  // namespace sheen::cli
