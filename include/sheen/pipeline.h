#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/export.h"

// What a host gives WebGPU to make a pipeline from a module.
namespace sheen {

class Module;

// A pipeline-overridable constant, as a host gives it to WebGPU.
struct Override {
  std::string key;   // A name, or an @id in decimal.
  double value = 0;  // A boolean is 0 or 1.
};

// One of a device's limits, by its name in WebGPU, such as "maxBindGroups".
struct Limit {
  std::string name;
  double value = 0;
};

struct PipelineOptions {
  std::optional<std::string> entry_point = {};
  std::vector<Override> overrides = {};
  // With `entry_point`, the vertex and the fragment stage of one render pipeline, in either order.
  std::optional<std::string> other_entry_point = {};
  // Any that is not given has WebGPU's default. A name that WebGPU does not have is an error.
  std::vector<Limit> limits = {};
};

struct LimitInfo {
  std::string_view name;
  uint64_t default_value = 0;
};

// The limits that a shader can exceed. WebGPU's others have no effect here.
SHEEN_API std::span<const LimitInfo> ShaderLimits();

// Warns of each entry point whose pipeline cannot be created. Overrides have their defaults, or the
// values that `module` was specialised with; one that has neither is no fault.
// A module that has errors gets none.
SHEEN_API std::vector<Diagnostic> CheckEntryPoints(const Module& module,
                                                   const std::vector<Limit>& limits = {});

}  // namespace sheen
