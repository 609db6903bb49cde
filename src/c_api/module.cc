#include <algorithm>

#include "src/c_api/handles.h"

namespace sheen::c_api {

SHEEN_EXPORT_C const char* sheen_version() { return SHEEN_VERSION; }

SHEEN_EXPORT_C sheen_status sheen_compile(const char* source, size_t size,
                                          const sheen_options* options, sheen_module** module,
                                          sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(module, source)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(Compile({source, size}, OrDefaults(options).compile), module, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_compile_partial(const char* source, size_t size,
                                                  const sheen_options* options,
                                                  sheen_module** module,
                                                  sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(module, source)) return SHEEN_NULL_ARGUMENT;
  return GivePartial(CompilePartial({source, size}, OrDefaults(options).compile), module,
                     diagnostics);
}

SHEEN_EXPORT_C bool sheen_module_has_errors(const sheen_module* module) {
  return module != nullptr && module->held.has_errors();
}

SHEEN_EXPORT_C sheen_status sheen_module_check_entry_points(const sheen_module* module,
                                                            const sheen_options* options,
                                                            sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (module == nullptr) return SHEEN_NULL_ARGUMENT;
  std::vector<Diagnostic> found =
      CheckEntryPoints(module->held, OrDefaults(options).pipeline.limits);
  const bool has_error = std::ranges::count(found, Severity::kError, &Diagnostic::severity) > 0;
  if (diagnostics != nullptr) Give(std::move(found), diagnostics);
  return has_error ? SHEEN_INVALID : SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_module_specialize(const sheen_module* module,
                                                    const sheen_options* options,
                                                    sheen_module** specialized,
                                                    sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(specialized, module)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(module->held.Specialize(OrDefaults(options).pipeline), specialized,
                    diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_evaluate(const sheen_module* module,
                                                  const char* expression, sheen_value** value,
                                                  sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(value, module, expression)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(module->held.Evaluate(expression), value, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_analyze(const sheen_module* module, const char* expression,
                                                 sheen_node** node,
                                                 sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(node, module, expression)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(module->held.Analyze(expression), node, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_find_constant(const sheen_module* module, const char* name,
                                                       sheen_value** value) {
  if (IsMisused(value, module, name)) return SHEEN_NULL_ARGUMENT;
  return GiveOr(SHEEN_NOT_FOUND, module->held.FindConstant(name), value);
}

SHEEN_EXPORT_C sheen_status sheen_module_find_declaration(const sheen_module* module,
                                                          const char* name, sheen_node** node) {
  if (IsMisused(node, module, name)) return SHEEN_NULL_ARGUMENT;
  return GiveOr(SHEEN_NOT_FOUND, module->held.FindDeclaration(name), node);
}

SHEEN_EXPORT_C sheen_status sheen_module_declarations(const sheen_module* module,
                                                      sheen_nodes** nodes) {
  if (IsMisused(nodes, module)) return SHEEN_NULL_ARGUMENT;
  std::vector<sheen_node> all;
  for (const Declaration& declaration : module->held.declarations()) all.push_back({declaration});
  return Give(std::move(all), nodes);
}

SHEEN_EXPORT_C sheen_status sheen_module_node_at(const sheen_module* module, uint32_t line,
                                                 uint32_t column, sheen_node** node) {
  if (IsMisused(node, module)) return SHEEN_NULL_ARGUMENT;
  const Position position{line, column};
  return GiveNode(module->held.ExpressionAt(position), module->held.DeclarationAt(position), node);
}

}  // namespace sheen::c_api
