#pragma once

#include <optional>
#include <string>
#include <vector>

// What a host gives WebGPU to make a pipeline from a module.
namespace sheen {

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
  // Any that is not given has WebGPU's default.
  std::vector<Limit> limits = {};
};

}  // namespace sheen
