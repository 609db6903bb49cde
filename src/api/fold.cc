#include "sheen/fold.h"

#include <memory>
#include <utility>

#include "src/api/bridge.h"
#include "src/api/pipeline.h"
#include "src/base/float_environment.h"
#include "src/base/spelling.h"
#include "src/fold/fold.h"
#include "src/link/source_map.h"

namespace sheen {
namespace {

std::vector<std::string_view> FiniteMathFunctions(const sem::Program& program,
                                                  const FoldOptions& options,
                                                  diag::List& diagnostics) {
  if (!options.finite_math && options.finite_math_functions.empty()) return {};
  std::vector<std::string_view> all;
  all.reserve(program.functions.size());
  for (const sem::Function* function : program.functions) all.push_back(function->name());
  for (const std::string& name : options.finite_math_functions) {
    const sem::Decl* decl = program.FindGlobal(name);
    if (decl != nullptr && decl->syntax->Is<ast::Function>()) continue;
    SuggestOneOf(all, name,
                 diagnostics.Error("bad-option"_code, {},
                                   "finite math is asked for '$0', which is not a function", name));
  }
  if (options.finite_math) return all;
  return {options.finite_math_functions.begin(), options.finite_math_functions.end()};
}

Folded PublicForm(fold::Folded folded, const api::Syntax& syntax, const FoldOptions& options) {
  const ast::Tree& original = syntax.tree;
  const FoldStatistics statistics{.bytes_before = original.sources.Find(0).span().length(),
                                  .bytes_after = static_cast<uint32_t>(folded.source.size()),
                                  .operations_before = folded.operations_before,
                                  .operations_after = folded.operations_after,
                                  .expressions_folded = folded.statistics.expressions,
                                  .branches_decided = folded.statistics.branches,
                                  .statements_removed = folded.statistics.statements,
                                  .flags_lowered = folded.statistics.flags,
                                  .functions_declined = folded.declined};
  std::string map;
  if (options.source_map) {
    map = link::EncodeSourceMap(folded.source, folded.mappings, original.sources,
                                syntax.origins.get(), *options.source_map);
  }
  return {std::move(folded.source), statistics, std::move(map)};
}

}  // namespace

Result<Folded> Fold(const Module& module, const FoldOptions& options) {
  if (module.has_errors()) return {std::nullopt, api::RefuseInvalid(module, "fold")};
  const ScopedFloatEnvironment float_environment;
  api::CompilationPtr owner = api::Unspecialized(api::Bridge::Unwrap(module));
  diag::List diagnostics;
  const std::vector<std::string_view> finite_math =
      FiniteMathFunctions(*owner->program, options, diagnostics);
  const PipelineOptions& pipeline = options.pipeline;
  std::vector<std::string_view> entry_points;
  if (pipeline.entry_point) entry_points.push_back(*pipeline.entry_point);
  if (pipeline.other_entry_point) entry_points.push_back(*pipeline.other_entry_point);
  if (!entry_points.empty() || !pipeline.overrides.empty()) {
    api::CompilationPtr specialized =
        api::CreatePipeline(owner, pipeline, resolver::OverrideDefaults::kIgnore, diagnostics);
    if (!pipeline.overrides.empty()) owner = std::move(specialized);
  }
  fold::Folded folded;
  if (!diagnostics.has_errors()) {
    folded = fold::Fold(*owner->program,
                        {entry_points, finite_math, options.minify, options.source_map.has_value()},
                        diagnostics);
  }
  return api::Conclude(owner->syntax, diagnostics,
                       [&] { return PublicForm(std::move(folded), *owner->syntax, options); });
}

}  // namespace sheen
