#include "src/reflect/interface.h"

#include <algorithm>

#include "absl/container/flat_hash_set.h"

namespace sheen::reflect {
namespace {

void AddStageVariable(StageVariable variable, bool is_interpolated,
                      std::vector<StageVariable>& variables) {
  if (variable.type->is_struct()) {
    for (const sem::Member& member : variable.type->structure->members) {
      AddStageVariable({member.name, member.type, member.io}, is_interpolated, variables);
    }
    return;
  }
  sem::IoAttributes& io = variable.io;
  if (is_interpolated && io.location) {
    const bool is_flat = io.interpolation == sem::Interpolation::kFlat;
    io.interpolation = io.interpolation.value_or(sem::Interpolation::kPerspective);
    io.sampling = io.sampling.value_or(is_flat ? sem::Sampling::kFirst : sem::Sampling::kCenter);
  } else {
    io.interpolation.reset();
    io.sampling.reset();
  }
  variables.push_back(variable);
}

void AddInputsAndOutputs(const sem::Function& entry_point, Interface& interface) {
  for (const sem::Variable* parameter : entry_point.parameters) {
    AddStageVariable({parameter->name(), parameter->type, parameter->attributes->io},
                     entry_point.stage == sem::ShaderStage::kFragment, interface.inputs);
  }
  if (entry_point.type == nullptr) return;
  AddStageVariable({"", entry_point.type, entry_point.attributes->return_io},
                   entry_point.stage == sem::ShaderStage::kVertex, interface.outputs);
}

}  // namespace

Interface Interfaces::Of(const sem::Function& entry_point) const {
  std::vector<const sem::Decl*> reached = program_.ReachableFrom(entry_point);
  std::ranges::sort(reached, {}, [](const sem::Decl* decl) { return decl->id().index(); });
  absl::flat_hash_set<const sem::Variable*> constrained;
  for (const sem::SamplerUse& use : sampler_uses_.Within(reached)) {
    constrained.insert(use.constrained());
  }

  Interface interface;
  interface.reached = reached.size();
  AddInputsAndOutputs(entry_point, interface);
  for (const sem::Decl* decl : reached) {
    const auto* variable = decl->TryAs<sem::Variable>();
    if (variable == nullptr) continue;
    if (IsResource(*variable)) {
      interface.resources.push_back({variable, constrained.contains(variable)});
    } else if (variable->Is(ast::VariableKind::kOverride)) {
      interface.overrides.push_back(variable);
    } else if (variable->space == sem::AddressSpace::kWorkgroup) {
      interface.workgroup_variables.push_back(variable);
    } else if (variable->space == sem::AddressSpace::kImmediate) {
      interface.immediate_size = sem::RoundUp(4, variable->type->size);
    }
  }
  return interface;
}

}  // namespace sheen::reflect
