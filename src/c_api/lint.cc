#include "sheen/lint.h"

#include <algorithm>
#include <vector>

#include "sheen/prove.h"
#include "src/c_api/handles.h"

struct sheen_bounds {
  std::vector<sheen::IndexBounds> held;
};

namespace sheen::c_api {

static_assert(Mirrors(SHEEN_BOUNDS_PROVED, Bounds::kProved) &&
              Mirrors(SHEEN_BOUNDS_OUT, Bounds::kOut));

SHEEN_EXPORT_C sheen_status sheen_module_lint(const sheen_module* module,
                                              sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (module == nullptr) return SHEEN_NULL_ARGUMENT;
  std::vector<Diagnostic> found = Lint(module->held);
  const bool has_error = std::ranges::count(found, Severity::kError, &Diagnostic::severity) > 0;
  if (diagnostics != nullptr) Give(std::move(found), diagnostics);
  return has_error ? SHEEN_INVALID : SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_module_check_bounds(const sheen_module* module,
                                                      sheen_bounds** bounds) {
  if (IsMisused(bounds, module)) return SHEEN_NULL_ARGUMENT;
  return Give(CheckBounds(module->held), bounds);
}

SHEEN_EXPORT_C void sheen_bounds_free(sheen_bounds* bounds) { delete bounds; }

SHEEN_EXPORT_C size_t sheen_bounds_count(const sheen_bounds* bounds) {
  return bounds != nullptr ? bounds->held.size() : 0;
}

SHEEN_EXPORT_C sheen_status sheen_bounds_get(const sheen_bounds* bounds, size_t index,
                                             sheen_index_bounds* item) {
  if (IsMisused(item, bounds)) return SHEEN_NULL_ARGUMENT;
  const IndexBounds* found = ItemAt(bounds->held, index);
  if (found == nullptr) return SHEEN_OUT_OF_RANGE;
  *item = {ToC(found->access), static_cast<sheen_bounds_verdict>(found->verdict), ToC(found->range),
           found->count};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_node_range(const sheen_node* node, sheen_range* range,
                                             char** description) {
  Clear(description);
  if (IsMisused(range, node)) return SHEEN_NULL_ARGUMENT;
  const auto* expression = std::get_if<Expression>(&node->held);
  const std::optional<Range> found = expression != nullptr ? FindRange(*expression) : std::nullopt;
  if (!found) return SHEEN_NOT_FOUND;
  *range = {found->min, found->max, found->may_be_nan, found->modulus, found->remainder};
  return description != nullptr ? Give(found->description, description) : SHEEN_OK;
}

}  // namespace sheen::c_api
