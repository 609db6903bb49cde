#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "src/sem/binding_sizes.h"
#include "src/validator/pipeline/pipeline_context.h"

namespace sheen::validator {

using Declarations = std::span<const sem::Decl* const>;

// The rules on a module-scope declaration that hold whichever entry point uses it.
void CheckGlobalLimits(const PipelineContext& context, const sem::BindingSizes& sizes,
                       const sem::Decl& global);

// Something that is added up over the variables that one entry point uses.
struct Total {
  Limit LimitIn(sem::ShaderStage stage, const DeviceLimits& limits) const;
  // What a module-scope declaration adds.
  uint64_t ShareOf(const sem::Decl& global) const;

  std::string_view what;
  uint64_t (*share)(const sem::Variable& variable);
  Limit general;
  Limit in_vertex = general;
  Limit in_fragment = general;
};
std::span<const Total> Totals();

void CheckTotals(const PipelineContext& context, const sem::Function& entry_point,
                 Declarations used);

// Variables of two stages that have one group and binding must fit one layout entry.
void CheckSharedBindings(const Context& context, Declarations used_by_vertex,
                         Declarations used_by_fragment);

}  // namespace sheen::validator
