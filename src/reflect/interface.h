#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "src/sem/program.h"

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
  bool is_sampled;  // Whether it is a texture that a call reads through a sampler.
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
  explicit Interfaces(const sem::Program& program);

  Interface Of(const sem::Function& entry_point) const;

 private:
  void FindSampledTextures(const sem::Function& function);
  void MarkSampled(const sem::Function& function, ast::ExprId texture);
  // The module-scope variable or the parameter that a texture expression stands for.
  const sem::Variable* OriginOf(ast::ExprId texture) const;

  const sem::Program& program_;
  // By DeclId.
  std::vector<const sem::Variable*> origin_of_let_;
  std::vector<bool> parameter_is_sampled_;
  std::vector<std::vector<ast::DeclId>> sampled_by_function_;
};

}  // namespace sheen::reflect
