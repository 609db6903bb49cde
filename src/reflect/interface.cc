#include "src/reflect/interface.h"

#include <algorithm>
#include <unordered_set>

namespace sheen::reflect {

Interface Interfaces::Of(const sem::Function& entry_point) const {
  std::vector<const sem::Decl*> reached = program_.ReachableFrom(entry_point);
  std::ranges::sort(reached, {}, [](const sem::Decl* decl) { return decl->id().index(); });
  std::unordered_set<const sem::Variable*> constrained;
  for (const sem::SamplerUse& use : sampler_uses_.Within(reached)) {
    constrained.insert(use.constrained());
  }

  Interface interface;
  interface.reached = reached.size();
  interface.inputs = sem::InputsOf(entry_point);
  interface.outputs = sem::OutputsOf(entry_point);
  const sem::BindingSizes::Needed sizes = binding_sizes_.Within(reached);
  for (const sem::Decl* decl : reached) {
    const auto* variable = decl->TryAs<sem::Variable>();
    if (variable == nullptr) continue;
    if (IsResource(*variable)) {
      interface.resources.push_back(
          {variable, constrained.contains(variable), sizes.Of(*variable)});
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
