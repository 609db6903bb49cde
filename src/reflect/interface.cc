#include "src/reflect/interface.h"

#include <algorithm>
#include <span>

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
    AddStageVariable({parameter->name, parameter->type, parameter->attributes->io},
                     entry_point.stage == sem::ShaderStage::kFragment, interface.inputs);
  }
  if (entry_point.type == nullptr) return;
  AddStageVariable({"", entry_point.type, entry_point.return_io},
                   entry_point.stage == sem::ShaderStage::kVertex, interface.outputs);
}

bool CanBeFiltered(const sem::Type* texture) {
  return texture->texture == sem::TextureKind::kExternal ||
         (sem::HasSampledType(texture->texture) && texture->element == sem::kF32);
}

}  // namespace

Interfaces::Interfaces(const sem::Program& program)
    : program_(program),
      origin_of_let_(program.declarations.size()),
      parameter_is_constrained_(program.declarations.size()),
      constrained_by_function_(program.declarations.size()) {
  for (const sem::Decl* decl : program.declarations) {
    const auto* variable = decl->TryAs<sem::Variable>();
    if (variable != nullptr && variable->Is(ast::VariableKind::kLet) &&
        variable->type->is_handle()) {
      origin_of_let_[decl->id().index()] = OriginOf(variable->node().initializer);
    }
  }
  for (const sem::Function* function : program.functions) FindConstraints(*function);
}

const sem::Variable* Interfaces::OriginOf(ast::ExprId handle) const {
  const sem::Decl* named = program_[program_.tree.expressions.WithoutParentheses(handle)].decl;
  const sem::Variable* origin = origin_of_let_[named->id().index()];
  return origin != nullptr ? origin : named->TryAs<sem::Variable>();
}

void Interfaces::Constrain(const sem::Function& function, ast::ExprId handle) {
  const sem::Variable* origin = OriginOf(handle);
  if (origin->at_module_scope()) {
    constrained_by_function_[function.id().index()].push_back(origin->id());
  } else {
    parameter_is_constrained_[origin->id().index()] = true;
  }
}

// Takes callees before their callers.
void Interfaces::FindConstraints(const sem::Function& function) {
  const ast::Expressions& expressions = program_.tree.expressions;
  for (ast::ExprId call : function.runtime_builtin_calls) {
    const std::span<const ast::ExprId> arguments = expressions.arguments(call);
    // Every builtin that takes a sampler takes it just after the texture.
    for (size_t i = 1; i < arguments.size(); ++i) {
      const sem::Type* texture = program_[arguments[i - 1]].type;
      if (!program_[arguments[i]].type->Is(sem::TypeKind::kSampler)) continue;
      Constrain(function, CanBeFiltered(texture) ? arguments[i - 1] : arguments[i]);
    }
  }
  for (ast::ExprId call : function.user_calls) {
    const std::span<const ast::ExprId> arguments = expressions.arguments(call);
    const sem::Function& callee = *program_.CalledFunction(call);
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (parameter_is_constrained_[callee.parameters[i]->id().index()]) {
        Constrain(function, arguments[i]);
      }
    }
  }
}

Interface Interfaces::Of(const sem::Function& entry_point) const {
  std::vector<const sem::Decl*> reached = program_.ReachableFrom(entry_point);
  std::ranges::sort(reached, {}, [](const sem::Decl* decl) { return decl->id().index(); });
  absl::flat_hash_set<uint32_t> constrained;
  for (const sem::Decl* decl : reached) {
    for (ast::DeclId id : constrained_by_function_[decl->id().index()])
      constrained.insert(id.index());
  }

  Interface interface;
  interface.reached = reached.size();
  AddInputsAndOutputs(entry_point, interface);
  for (const sem::Decl* decl : reached) {
    const auto* variable = decl->TryAs<sem::Variable>();
    if (variable == nullptr) continue;
    if (IsResource(*variable)) {
      interface.resources.push_back({variable, constrained.contains(decl->id().index())});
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
