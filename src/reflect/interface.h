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
  // Whether a call asks more of it than its type does: that a texture can be filtered, because a
  // sampler reads it, or that a sampler does not filter, because it reads depths or integers.
  bool is_constrained;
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
  void FindConstraints(const sem::Function& function);
  void Constrain(const sem::Function& function, ast::ExprId handle);
  // The module-scope variable or the parameter that a texture or a sampler stands for.
  const sem::Variable* OriginOf(ast::ExprId handle) const;

  const sem::Program& program_;
  // By DeclId.
  std::vector<const sem::Variable*> origin_of_let_;
  std::vector<bool> parameter_is_constrained_;
  std::vector<std::vector<ast::DeclId>> constrained_by_function_;
};

}  // namespace sheen::reflect
