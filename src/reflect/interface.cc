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

}  // namespace

Interfaces::Interfaces(const sem::Program& program)
    : program_(program),
      origin_of_let_(program.declarations.size()),
      parameter_is_sampled_(program.declarations.size()),
      sampled_by_function_(program.declarations.size()) {
  for (const sem::Decl* decl : program.declarations) {
    const auto* variable = decl->TryAs<sem::Variable>();
    if (variable != nullptr && variable->Is(ast::VariableKind::kLet) &&
        variable->type->Is(sem::TypeKind::kTexture)) {
      origin_of_let_[decl->id().index()] = OriginOf(variable->node().initializer);
    }
  }
  for (const sem::Function* function : program.functions) FindSampledTextures(*function);
}

const sem::Variable* Interfaces::OriginOf(ast::ExprId texture) const {
  const sem::Decl* named = program_[program_.tree.expressions.WithoutParentheses(texture)].decl;
  const sem::Variable* origin = origin_of_let_[named->id().index()];
  return origin != nullptr ? origin : named->TryAs<sem::Variable>();
}

void Interfaces::MarkSampled(const sem::Function& function, ast::ExprId texture) {
  const sem::Variable* origin = OriginOf(texture);
  if (origin->at_module_scope()) {
    sampled_by_function_[function.id().index()].push_back(origin->id());
  } else {
    parameter_is_sampled_[origin->id().index()] = true;
  }
}

// Takes callees before their callers.
void Interfaces::FindSampledTextures(const sem::Function& function) {
  const ast::Expressions& expressions = program_.tree.expressions;
  for (ast::ExprId call : function.runtime_builtin_calls) {
    const std::span<const ast::ExprId> arguments = expressions.arguments(call);
    // Every builtin that takes a sampler takes it just after the texture.
    for (size_t i = 1; i < arguments.size(); ++i) {
      if (program_[arguments[i - 1]].type->is_handle() &&
          program_[arguments[i]].type->is_handle()) {
        MarkSampled(function, arguments[i - 1]);
      }
    }
  }
  for (ast::ExprId call : function.user_calls) {
    const std::span<const ast::ExprId> arguments = expressions.arguments(call);
    const sem::Function& callee = *program_.CalledFunction(call);
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (parameter_is_sampled_[callee.parameters[i]->id().index()]) {
        MarkSampled(function, arguments[i]);
      }
    }
  }
}

Interface Interfaces::Of(const sem::Function& entry_point) const {
  std::vector<const sem::Decl*> reached = program_.ReachableFrom(entry_point);
  std::ranges::sort(reached, {}, [](const sem::Decl* decl) { return decl->id().index(); });
  absl::flat_hash_set<uint32_t> sampled;
  for (const sem::Decl* decl : reached) {
    for (ast::DeclId id : sampled_by_function_[decl->id().index()]) sampled.insert(id.index());
  }

  Interface interface;
  interface.reached = reached.size();
  AddInputsAndOutputs(entry_point, interface);
  for (const sem::Decl* decl : reached) {
    const auto* variable = decl->TryAs<sem::Variable>();
    if (variable == nullptr) continue;
    if (IsResource(*variable)) {
      interface.resources.push_back({variable, sampled.contains(decl->id().index())});
    } else if (variable->Is(ast::VariableKind::kOverride)) {
      interface.overrides.push_back(variable);
    } else if (variable->space == sem::AddressSpace::kWorkgroup) {
      interface.workgroup_variables.push_back(variable);
    } else if (variable->space == sem::AddressSpace::kImmediate) {
      interface.immediate_size = variable->type->size;
    }
  }
  return interface;
}

}  // namespace sheen::reflect
