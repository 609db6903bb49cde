#include "src/sem/stage_variables.h"

namespace sheen::sem {
namespace {

void AddStageVariable(StageVariable variable, bool is_interpolated,
                      std::vector<StageVariable>& variables) {
  if (variable.type->is_struct()) {
    for (const Member& member : variable.type->structure->members) {
      AddStageVariable({member.name, member.type, member.io, member.syntax->attributes},
                       is_interpolated, variables);
    }
    return;
  }
  IoAttributes& io = variable.io;
  if (is_interpolated && io.location) {
    const bool is_flat = io.interpolation == Interpolation::kFlat;
    io.interpolation = io.interpolation.value_or(Interpolation::kPerspective);
    io.sampling = io.sampling.value_or(is_flat ? Sampling::kFirst : Sampling::kCenter);
  } else {
    io.interpolation.reset();
    io.sampling.reset();
  }
  variables.push_back(variable);
}

}  // namespace

std::vector<StageVariable> InputsOf(const Function& entry_point) {
  std::vector<StageVariable> inputs;
  for (const Variable* parameter : entry_point.parameters) {
    AddStageVariable({parameter->name(), parameter->type, parameter->attributes->io,
                      parameter->node().attributes},
                     entry_point.stage == ShaderStage::kFragment, inputs);
  }
  return inputs;
}

std::vector<StageVariable> OutputsOf(const Function& entry_point) {
  std::vector<StageVariable> outputs;
  if (entry_point.type == nullptr) return outputs;
  AddStageVariable({"", entry_point.type, entry_point.attributes->return_io,
                    entry_point.node().return_attributes},
                   entry_point.stage == ShaderStage::kVertex, outputs);
  return outputs;
}

}  // namespace sheen::sem
