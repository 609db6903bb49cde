#include "sheen/spirv.h"

#include <vector>

#include "src/c_api/handles.h"

struct sheen_spirv {
  std::vector<sheen::SpirvModule> held;
};

namespace sheen::c_api {
namespace {

sheen_status SetSpirvOption(sheen_options* options, bool SpirvOptions::* option, bool value) {
  if (options == nullptr) return SHEEN_NULL_ARGUMENT;
  options->spirv.*option = value;
  return SHEEN_OK;
}

}  // namespace

SHEEN_EXPORT_C sheen_status sheen_options_set_debug_info(sheen_options* options, bool debug_info) {
  return SetSpirvOption(options, &SpirvOptions::debug_info, debug_info);
}

SHEEN_EXPORT_C sheen_status sheen_options_set_fold_first(sheen_options* options, bool fold) {
  return SetSpirvOption(options, &SpirvOptions::fold, fold);
}

SHEEN_EXPORT_C sheen_status sheen_options_set_dump_ir(sheen_options* options, bool dump_ir) {
  return SetSpirvOption(options, &SpirvOptions::dump_ir, dump_ir);
}

SHEEN_EXPORT_C sheen_status sheen_module_to_spirv(const sheen_module* module,
                                                  const sheen_options* options, sheen_spirv** spirv,
                                                  sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(spirv, module)) return SHEEN_NULL_ARGUMENT;
  SpirvOptions all = OrDefaults(options).spirv;
  all.pipeline = OrDefaults(options).pipeline;
  return GiveResult(CompileToSpirv(module->held, all), spirv, diagnostics);
}

SHEEN_EXPORT_C void sheen_spirv_free(sheen_spirv* spirv) { delete spirv; }

SHEEN_EXPORT_C size_t sheen_spirv_count(const sheen_spirv* spirv) {
  return spirv != nullptr ? spirv->held.size() : 0;
}

SHEEN_EXPORT_C sheen_status sheen_spirv_get(const sheen_spirv* spirv, size_t index,
                                            sheen_spirv_info* info) {
  if (IsMisused(info, spirv)) return SHEEN_NULL_ARGUMENT;
  const SpirvModule* module = ItemAt(spirv->held, index);
  if (module == nullptr) return SHEEN_OUT_OF_RANGE;
  *info = {ToC(module->entry_point), static_cast<sheen_shader_stage>(module->stage),
           module->words.data(), module->words.size(), ToC(module->ir)};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_spirv_get_guards(const sheen_spirv* spirv, size_t index,
                                                   sheen_guard_kind kind,
                                                   sheen_guard_count* count) {
  if (IsMisused(count, spirv)) return SHEEN_NULL_ARGUMENT;
  const SpirvModule* module = ItemAt(spirv->held, index);
  if (module == nullptr) return SHEEN_OUT_OF_RANGE;
  const auto& [fixed, runtime, vectors, views, textures, divisors] = module->statistics;
  const GuardCount by_kind[] = {fixed, runtime, vectors, views, textures, divisors};
  const GuardCount* found = ItemAt(by_kind, kind);
  if (found == nullptr) return SHEEN_OUT_OF_RANGE;
  *count = {found->kept, found->removed};
  return SHEEN_OK;
}

}  // namespace sheen::c_api
