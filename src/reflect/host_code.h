#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/sem/program.h"

// What a host needs of a valid module, as a source file.
namespace sheen::reflect {

struct HostShader {
  const sem::Program& program;
  // The same, with a value for each override that can have one.
  const sem::Program& with_overrides;
};

// The JSON of each GPUBindGroupLayoutEntry, by group and binding.
using BindGroupLayouts = std::map<uint32_t, std::map<uint32_t, std::string>>;

struct HostEntryPoint {
  const sem::Function* function;
  std::vector<std::string_view> features;
  std::vector<std::string> overrides;
  BindGroupLayouts layouts;
  uint32_t immediate_size;
};

struct HostPipelines {
  std::vector<HostEntryPoint> entry_points;
  // What serves all of them. Missing if they put different things in one binding.
  std::optional<BindGroupLayouts> layouts;
};

// Each name at file scope starts with `prefix`, made an identifier, unless that is empty.
std::string WriteC(HostShader shader, std::string_view prefix, diag::List& diagnostics);
std::string WriteTypeScript(HostShader shader, const HostPipelines& pipelines,
                            diag::List& diagnostics);
std::string WriteRust(HostShader shader, diag::List& diagnostics);

}  // namespace sheen::reflect
