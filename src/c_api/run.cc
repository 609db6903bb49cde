#include "sheen/run.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <string>

#include "src/c_api/handles.h"

namespace sheen::c_api {
namespace {

std::string TextOr(const char* text, std::string_view if_null) {
  return std::string(text != nullptr ? text : if_null);
}

Slot SlotOf(const sheen_slot& slot) { return {TextOr(slot.name, ""), slot.group, slot.binding}; }

std::vector<std::byte> CopyOf(const void* data, size_t size) {
  const auto* bytes = static_cast<const std::byte*>(data);
  return {bytes, bytes + size};
}

ExecutionOptions OptionsOf(const sheen_execution& given, Trace& trace) {
  ExecutionOptions options{.checks = !given.no_checks, .stop_on_nan = given.stop_on_nan};
  if (given.max_steps != 0) options.max_steps = given.max_steps;
  if (given.is_traced == nullptr || given.on_traced == nullptr) return options;
  trace.is_traced = [&given](const Location& location) {
    return given.is_traced(given.context, ToC(location));
  };
  std::ranges::copy(given.traced_invocation, trace.invocation.begin());
  options.trace = &trace;
  return options;
}

void DeliverTrace(const Trace& trace, const sheen_execution& given) {
  for (const TracedValue& traced : trace.values) {
    const sheen_value value{traced.value};
    given.on_traced(given.context, ToC(traced.location), &value, traced.is_stored);
  }
}

BoundSampler SamplerOf(const sheen_sampler& given) {
  BoundSampler sampler{.slot = SlotOf(given.slot)};
  for (size_t axis = 0; axis < 3; ++axis) {
    sampler.address_modes[axis] = TextOr(given.address_modes[axis], sampler.address_modes[axis]);
  }
  sampler.mag_filter = TextOr(given.mag_filter, sampler.mag_filter);
  sampler.min_filter = TextOr(given.min_filter, sampler.min_filter);
  sampler.mipmap_filter = TextOr(given.mipmap_filter, sampler.mipmap_filter);
  sampler.compare = TextOr(given.compare, "");
  if (given.has_lod_clamps) {
    sampler.lod_min_clamp = given.lod_min_clamp;
    sampler.lod_max_clamp = given.lod_max_clamp;
  }
  return sampler;
}

bool LacksData(const auto* items, size_t count) {
  if (items == nullptr) return count > 0;
  return std::ranges::any_of(std::span(items, count),
                             [](const auto& item) { return item.data == nullptr; });
}

// What has not changed is not written, so it may lie in memory that is read-only.
void WriteBack(const std::vector<std::byte>& bytes, void* data, size_t size) {
  if (size > 0 && std::memcmp(data, bytes.data(), size) != 0) std::memcpy(data, bytes.data(), size);
}

}  // namespace

SHEEN_EXPORT_C sheen_status sheen_module_execute(const sheen_module* module, const char* expression,
                                                 const sheen_execution* execution,
                                                 sheen_value** value,
                                                 sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(value, module, expression)) return SHEEN_NULL_ARGUMENT;
  const sheen_execution given = execution != nullptr ? *execution : sheen_execution{};
  Trace trace;
  Result<Value> outcome = Execute(module->held, expression, OptionsOf(given, trace));
  DeliverTrace(trace, given);
  return GiveResult(std::move(outcome), value, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_run(const sheen_module* module,
                                             const sheen_options* options,
                                             const sheen_dispatch* dispatch,
                                             sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (module == nullptr || dispatch == nullptr ||
      LacksData(dispatch->buffers, dispatch->buffer_count) ||
      LacksData(dispatch->textures, dispatch->texture_count) ||
      (dispatch->samplers == nullptr && dispatch->sampler_count > 0)) {
    return SHEEN_NULL_ARGUMENT;
  }
  const std::span buffers(dispatch->buffers, dispatch->buffer_count);
  const std::span textures(dispatch->textures, dispatch->texture_count);
  Resources resources;
  for (const sheen_buffer& buffer : buffers)
    resources.buffers.push_back({SlotOf(buffer.slot), CopyOf(buffer.data, buffer.size)});
  for (const sheen_texture& texture : textures) {
    resources.textures.push_back(
        {SlotOf(texture.slot),
         TextOr(texture.format, BoundTexture().format),
         {texture.width, std::max(texture.height, 1U), std::max(texture.depth_or_layers, 1U)},
         std::max(texture.mip_level_count, 1U),
         std::max(texture.sample_count, 1U),
         CopyOf(texture.data, texture.size)});
  }
  for (const sheen_sampler& sampler : std::span(dispatch->samplers, dispatch->sampler_count)) {
    resources.samplers.push_back(SamplerOf(sampler));
  }
  Trace trace;
  RunOptions all{.pipeline = OrDefaults(options).pipeline,
                 .dispatch = std::to_array(dispatch->workgroups),
                 .execution = OptionsOf(dispatch->execution, trace),
                 .threads = dispatch->threads};
  if (dispatch->subgroup_size != 0) all.subgroup_size = dispatch->subgroup_size;
  Result<Resources> outcome = Run(module->held, std::move(resources), all);
  DeliverTrace(trace, dispatch->execution);
  if (!GiveDiagnostics(outcome, diagnostics)) return SHEEN_INVALID;
  for (size_t i = 0; i < buffers.size(); ++i)
    WriteBack(outcome->buffers[i].bytes, buffers[i].data, buffers[i].size);
  for (size_t i = 0; i < textures.size(); ++i)
    WriteBack(outcome->textures[i].bytes, textures[i].data, textures[i].size);
  return SHEEN_OK;
}

}  // namespace sheen::c_api
