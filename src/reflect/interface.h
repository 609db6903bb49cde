#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "src/sem/program.h"
#include "src/sem/sampler_uses.h"

// The shader interface of a valid module's entry points (#shader-interface).
namespace sheen::reflect {

// An input or an output. One that is interpolated has its defaults filled in.
struct StageVariable {
  std::string_view name;
  const sem::Type* type;
  sem::IoAttributes io;
};

struct Resource {
  const sem::Variable* variable;
  bool is_constrained;  // By a call with a sampler: see sem::SamplerUse.
};

// Every list is in source order.
struct Interface {
  std::vector<StageVariable> inputs;
  std::vector<StageVariable> outputs;
  std::vector<Resource> resources;
  std::vector<const sem::Variable*> overrides;
  std::vector<const sem::Variable*> workgroup_variables;
  uint32_t immediate_size = 0;
  size_t reached = 0;  // How many module-scope declarations the entry point accesses.
};

inline bool IsResource(const sem::Variable& variable) {
  return variable.attributes->binding.has_value();
}

class Interfaces {
 public:
  explicit Interfaces(const sem::Program& program) : program_(program), sampler_uses_(program) {}

  Interface Of(const sem::Function& entry_point) const;

 private:
  const sem::Program& program_;
  sem::SamplerUses sampler_uses_;
};

}  // namespace sheen::reflect
