#include "src/validator/pipeline/entry_point.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "src/sem/stage_variables.h"

namespace sheen::validator {
namespace {

using StageVariables = std::span<const sem::StageVariable>;

Span LocationSpan(const sem::StageVariable& variable) {
  return variable.SpanOf(ast::AttributeKind::kLocation);
}

void CheckWorkgroupSize(const PipelineContext& context, const sem::Function& entry_point) {
  constexpr Limit kAxes[] = {Limit::kWorkgroupSizeX, Limit::kWorkgroupSizeY,
                             Limit::kWorkgroupSizeZ};
  const ast::Attribute& attribute =
      *ast::Find(entry_point.node().attributes, ast::AttributeKind::kWorkgroupSize);
  uint64_t invocations = 1;
  for (size_t axis = 0; axis < attribute.arguments.size(); ++axis) {
    const uint32_t size = entry_point.attributes->workgroup_size[axis].value_or(1);
    const Span span = context.SpanOf(attribute.arguments[axis]);
    if (!context.CheckAtMost(kAxes[axis], span, "the workgroup size", size)) return;
    if (__builtin_mul_overflow(invocations, size, &invocations)) invocations = UINT64_MAX;
  }
  context.CheckAtMost(Limit::kWorkgroupInvocations, attribute.span,
                      "the number of invocations in a workgroup", invocations);
}

void CheckSubgroupSize(const Context& context, const sem::Function& entry_point) {
  if (!entry_point.attributes->subgroup_size) return;
  const uint32_t size = *entry_point.attributes->subgroup_size;
  const Span span =
      ast::Find(entry_point.node().attributes, ast::AttributeKind::kSubgroupSize)->span;
  if (size < sem::kLeastSubgroupSize || size > sem::kGreatestSubgroupSize) {
    context.Error("bad-subgroup-size"_code, span,
                  "the subgroup size is $0, but WebGPU allows only $1 to $2", size,
                  sem::kLeastSubgroupSize, sem::kGreatestSubgroupSize);
  } else if (const auto width = entry_point.attributes->workgroup_size[0];
             width && *width % size != 0) {
    context.Error("bad-subgroup-size"_code, span,
                  "the workgroup's x size, $0, is not a multiple of the subgroup size, $1", *width,
                  size);
  }
}

// Locations are distinct, so this bounds how many there are too.
bool CheckLocations(const PipelineContext& context, StageVariables variables, Limit limit) {
  return std::ranges::all_of(variables, [&](const sem::StageVariable& variable) {
    return !variable.io.location ||
           context.CheckIndex(limit, LocationSpan(variable), "location", *variable.io.location);
  });
}

// Each four clip distances take away the highest location that is left.
void CheckVertexOutputs(const PipelineContext& context, StageVariables outputs) {
  if (!CheckLocations(context, outputs, Limit::kInterStageVariables)) return;
  const auto distances = std::ranges::find_if(outputs, [](const sem::StageVariable& output) {
    return output.io.builtin == sem::BuiltinValue::kClipDistances;
  });
  if (distances == outputs.end()) return;
  for (const sem::StageVariable& output : outputs) {
    if (!output.io.location) continue;
    const uint64_t needed = uint64_t{*output.io.location} + 1 + (distances->type->count + 3) / 4;
    if (needed <= context.limits[Limit::kInterStageVariables]) continue;
    context
        .Exceeds(Limit::kInterStageVariables, LocationSpan(output),
                 "@location($0) with $1 needs a limit of $2", *output.io.location,
                 CountOf(distances->type->count, "clip distance"), needed)
        .AddNote(distances->SpanOf(ast::AttributeKind::kBuiltin),
                 "each four clip distances take one of the highest locations");
    return;
  }
}

void CheckFragmentInputs(const PipelineContext& context, const sem::Function& entry_point) {
  const std::vector<sem::StageVariable> inputs = sem::InputsOf(entry_point);
  if (!CheckLocations(context, inputs, Limit::kInterStageVariables)) return;
  const uint64_t count = std::ranges::count_if(inputs, [](const sem::StageVariable& input) {
    return input.io.builtin != sem::BuiltinValue::kPosition;
  });
  if (count <= context.limits[Limit::kInterStageVariables]) return;
  context
      .Exceeds(Limit::kInterStageVariables, entry_point.node().name.span, "'$0' has $1",
               entry_point.name(), CountOf(count, "input"))
      .AddNote(std::nullopt, "every built-in input but 'position' counts");
}

std::string InterpolationText(const sem::IoAttributes& io) {
  return Format("@interpolate($0, $1)", *io.interpolation, *io.sampling);
}

}  // namespace

void CheckEntryPointLimits(const PipelineContext& context, const sem::Function& entry_point) {
  switch (*entry_point.stage) {
    case sem::ShaderStage::kVertex:
      CheckLocations(context, sem::InputsOf(entry_point), Limit::kVertexAttributes);
      CheckVertexOutputs(context, sem::OutputsOf(entry_point));
      return;
    case sem::ShaderStage::kFragment:
      CheckFragmentInputs(context, entry_point);
      CheckLocations(context, sem::OutputsOf(entry_point), Limit::kColorAttachments);
      return;
    case sem::ShaderStage::kCompute:
      CheckWorkgroupSize(context, entry_point);
      CheckSubgroupSize(context, entry_point);
      return;
  }
}

void CheckStagesMatch(const Context& context, const sem::Function& vertex,
                      const sem::Function& fragment) {
  const auto location_of = [](const sem::StageVariable& variable) { return variable.io.location; };
  std::vector<sem::StageVariable> outputs = sem::OutputsOf(vertex);
  std::ranges::sort(outputs, {}, location_of);
  for (const sem::StageVariable& input : sem::InputsOf(fragment)) {
    if (!input.io.location) continue;
    const uint32_t location = *input.io.location;
    const auto output = std::ranges::lower_bound(outputs, input.io.location, {}, location_of);
    if (output == outputs.end() || output->io.location != location) {
      context
          .Error("stage-mismatch"_code, LocationSpan(input),
                 "'$0' takes an input at @location($1), where '$2' has no output", fragment.name(),
                 location, vertex.name())
          .AddNote(context.SpanOf(vertex.node().return_type), "these are the outputs of '$0'",
                   vertex.name());
      continue;
    }
    const auto report = [&](const std::string& taken, const std::string& given) {
      context
          .Error("stage-mismatch"_code, LocationSpan(input),
                 "'$0' takes @location($1) as $2, but '$3' gives it as $4", fragment.name(),
                 location, taken, vertex.name(), given)
          .AddNote(LocationSpan(*output), "the output is declared here");
    };
    if (input.type != output->type) {
      report(Format("'$0'", input.type), Format("'$0'", output->type));
    } else if (input.io.interpolation != output->io.interpolation ||
               input.io.sampling != output->io.sampling) {
      report(InterpolationText(input.io), InterpolationText(output->io));
    }
  }
}

}  // namespace sheen::validator
