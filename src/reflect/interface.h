#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "src/sem/binding_sizes.h"
#include "src/sem/program.h"
#include "src/sem/sampler_uses.h"
#include "src/sem/stage_variables.h"

// The shader interface of a valid module's entry points (#shader-interface).
namespace sheen::reflect {

struct Resource {
  const sem::Variable* variable;
  bool is_constrained;  // By a call with a sampler: see sem::SamplerUse.
  uint32_t min_size;    // Of a buffer.
};

// Every list is in source order.
struct Interface {
  std::vector<sem::StageVariable> inputs;
  std::vector<sem::StageVariable> outputs;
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
  explicit Interfaces(const sem::Program& program)
      : program_(program), sampler_uses_(program), binding_sizes_(program) {}

  Interface Of(const sem::Function& entry_point) const;

 private:
  const sem::Program& program_;
  sem::SamplerUses sampler_uses_;
  sem::BindingSizes binding_sizes_;
};

}  // namespace sheen::reflect
