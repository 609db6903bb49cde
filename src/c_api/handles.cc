#include "src/c_api/handles.h"

#include <algorithm>

namespace sheen::c_api {

const sheen_options& OrDefaults(const sheen_options* options) {
  static const sheen_options* const defaults = new sheen_options;
  return options != nullptr ? *options : *defaults;
}

sheen_status Give(std::string_view text, char** result) {
  *result = new char[text.size() + 1]();
  std::ranges::copy(text, *result);
  return SHEEN_OK;
}

sheen_status GivePartial(PartialResult outcome, sheen_module** module,
                         sheen_diagnostics** diagnostics) {
  if (diagnostics != nullptr) Give(std::move(outcome.diagnostics), diagnostics);
  return Give(std::move(outcome.module), module);
}

sheen_status GiveNode(std::optional<Expression> expression, std::optional<Declaration> declaration,
                      sheen_node** node) {
  if (expression) return Give(std::move(*expression), node);
  return GiveOr(SHEEN_NOT_FOUND, std::move(declaration), node);
}

sheen_location ToC(const Location& location) {
  const auto [line, column] = location.start();
  return {ToC(location.file()), line, column, location.offset(), location.length()};
}

}  // namespace sheen::c_api

void sheen_string_free(char* string) { delete[] string; }
void sheen_options_free(sheen_options* options) { delete options; }
void sheen_diagnostics_free(sheen_diagnostics* diagnostics) { delete diagnostics; }
void sheen_module_free(sheen_module* module) { delete module; }
void sheen_type_free(sheen_type* type) { delete type; }
void sheen_value_free(sheen_value* value) { delete value; }
void sheen_node_free(sheen_node* node) { delete node; }
void sheen_nodes_free(sheen_nodes* nodes) { delete nodes; }
