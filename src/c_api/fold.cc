#include "src/c_api/handles.h"

namespace sheen::c_api {
namespace {

// Makes a source map if `map` is not null.
sheen_status GiveFolded(const Module& module, const sheen_options& options, char** source,
                        char** map, sheen_fold_statistics* statistics,
                        sheen_diagnostics** diagnostics) {
  FoldOptions all = options.fold;
  all.pipeline = options.pipeline;
  if (map != nullptr) all.source_map = options.source_map;
  Result<Folded> folded = Fold(module, all);
  if (!GiveDiagnostics(folded, diagnostics)) return SHEEN_INVALID;
  if (statistics != nullptr) {
    const FoldStatistics& counts = folded->statistics;
    *statistics = {counts.bytes_before,       counts.bytes_after,        counts.operations_before,
                   counts.operations_after,   counts.expressions_folded, counts.branches_decided,
                   counts.statements_removed, counts.flags_lowered,      counts.functions_declined};
  }
  if (map != nullptr) Give(folded->source_map, map);
  return Give(folded->source, source);
}

}  // namespace

SHEEN_EXPORT_C sheen_status sheen_options_assume_finite_math(sheen_options* options,
                                                             const char* function) {
  if (options == nullptr) return SHEEN_NULL_ARGUMENT;
  if (function == nullptr) {
    options->fold.finite_math = true;
  } else {
    options->fold.finite_math_functions.emplace_back(function);
  }
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_options_set_minify(sheen_options* options, bool minify) {
  if (options == nullptr) return SHEEN_NULL_ARGUMENT;
  options->fold.minify = minify;
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_module_fold(const sheen_module* module,
                                              const sheen_options* options, char** source,
                                              sheen_fold_statistics* statistics,
                                              sheen_diagnostics** diagnostics) {
  Clear(statistics, diagnostics);
  if (IsMisused(source, module)) return SHEEN_NULL_ARGUMENT;
  return GiveFolded(module->held, OrDefaults(options), source, nullptr, statistics, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_fold_with_map(const sheen_module* module,
                                                       const sheen_options* options, char** source,
                                                       char** map,
                                                       sheen_fold_statistics* statistics,
                                                       sheen_diagnostics** diagnostics) {
  Clear(map, statistics, diagnostics);
  if (IsMisused(source, module, map)) return SHEEN_NULL_ARGUMENT;
  return GiveFolded(module->held, OrDefaults(options), source, map, statistics, diagnostics);
}

}  // namespace sheen::c_api
