#include "src/batch/running.h"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "src/batch/base64.h"

namespace sheen::batch {
namespace {

uint64_t ReadWhole(const Field& field, uint64_t if_absent, uint64_t most = UINT32_MAX) {
  if (!field.is_present()) return if_absent;
  const double number = field.Number();
  if (number >= 0 && number <= static_cast<double>(most) && number == std::floor(number)) {
    return static_cast<uint64_t>(number);
  }
  field.Refuse("a whole number from 0 to " + std::to_string(most));
  return if_absent;
}

std::array<uint32_t, 3> ReadTriple(const Field& field, uint32_t if_absent) {
  std::array<uint32_t, 3> triple = {if_absent, if_absent, if_absent};
  const std::vector<Field> items = field.Items();
  if (items.size() > triple.size()) field.Refuse("a list of at most three numbers");
  for (size_t i = 0; i < std::min(items.size(), triple.size()); ++i)
    triple[i] = ReadWhole(items[i].Required(), if_absent);
  return triple;
}

Slot ReadSlot(const Field& item) {
  if (item["name"].is_present()) return {.name = std::string(item["name"].Text())};
  return {.group = static_cast<uint32_t>(ReadWhole(item["group"].Required(), 0)),
          .binding = static_cast<uint32_t>(ReadWhole(item["binding"].Required(), 0))};
}

std::vector<std::byte> ReadData(const Field& field) {
  const std::optional<std::string> bytes = DecodeBase64(field.Text());
  if (!bytes) field.Refuse("base64");
  const std::span<const std::byte> view =
      bytes ? std::as_bytes(std::span(*bytes)) : std::span<const std::byte>();
  return {view.begin(), view.end()};
}

BoundSampler ReadSampler(const Field& item) {
  BoundSampler sampler{.slot = ReadSlot(item)};
  for (const auto& [name, text] :
       {std::pair("address_mode_u", &sampler.address_modes[0]),
        std::pair("address_mode_v", &sampler.address_modes[1]),
        std::pair("address_mode_w", &sampler.address_modes[2]),
        std::pair("mag_filter", &sampler.mag_filter), std::pair("min_filter", &sampler.min_filter),
        std::pair("mipmap_filter", &sampler.mipmap_filter),
        std::pair("compare", &sampler.compare)}) {
    if (item[name].is_present()) *text = item[name].Text();
  }
  if (const Field least = item["lod_min_clamp"]; least.is_present())
    sampler.lod_min_clamp = least.Number();
  if (const Field most = item["lod_max_clamp"]; most.is_present())
    sampler.lod_max_clamp = most.Number();
  return sampler;
}

Json ContentsToJson(const auto& resources) {
  Json list = Json::array();
  for (const auto& resource : resources) {
    const Slot& slot = resource.slot;
    Json& fields =
        list.emplace_back(slot.name.empty() ? Json{{"group", slot.group}, {"binding", slot.binding}}
                                            : Json{{"name", slot.name}});
    Append(fields, "data",
           EncodeBase64(
               {reinterpret_cast<const char*>(resource.bytes.data()), resource.bytes.size()}));
  }
  return list;
}

}  // namespace

std::function<bool(const Location&)> IsOnLine(std::string path, uint32_t line, std::string root) {
  if (path.empty()) path = std::move(root);
  while (path.starts_with("./")) path.erase(0, 2);
  return [path = std::move(path), line](const Location& location) {
    const std::string_view file = location.file();
    return location.start().line == line && (file == path || file.ends_with("/" + path));
  };
}

ExecutionOptions ReadExecutionOptions(const Field& request, const std::string& root, Trace& trace) {
  constexpr uint64_t kMostExactInteger = uint64_t{1} << 53;
  ExecutionOptions options{.checks = !request["no_checks"].Boolean(),
                           .stop_on_nan = request["stop_on_nan"].Boolean()};
  options.max_steps = ReadWhole(request["max_steps"], options.max_steps, kMostExactInteger);
  if (const Field place = request["trace"]; place.is_present()) {
    trace.is_traced =
        IsOnLine(std::string(place["path"].Text()), ReadWhole(place["line"].Required(), 0), root);
    trace.invocation = ReadTriple(place["invocation"], 0);
    options.trace = &trace;
  }
  return options;
}

RunOptions ReadRunOptions(const Field& request, const std::string& root, Trace& trace) {
  constexpr uint64_t kMostThreads = 1024;
  RunOptions options{
      .dispatch = ReadTriple(request["dispatch"], 1),
      .execution = ReadExecutionOptions(request, root, trace),
      .threads = static_cast<size_t>(ReadWhole(request["threads"], 0, kMostThreads))};
  if (const Field size = request["subgroup_size"]; size.is_present())
    options.subgroup_size = ReadWhole(size, 0);
  return options;
}

Resources ReadResources(const Field& request) {
  Resources resources;
  for (const Field& item : request["buffers"].Items()) {
    resources.buffers.push_back({ReadSlot(item), ReadData(item["data"].Required())});
  }
  for (const Field& item : request["textures"].Items()) {
    resources.textures.push_back(
        {.slot = ReadSlot(item),
         .format = std::string(item["format"].Text("rgba8unorm")),
         .size = ReadTriple(item["size"].Required(), 1),
         .mip_level_count = static_cast<uint32_t>(ReadWhole(item["mip_level_count"], 1)),
         .sample_count = static_cast<uint32_t>(ReadWhole(item["sample_count"], 1)),
         .bytes = ReadData(item["data"])});
  }
  for (const Field& item : request["samplers"].Items())
    resources.samplers.push_back(ReadSampler(item));
  return resources;
}

void AddResources(const Resources& resources, Reply& reply) {
  reply.AddField("buffers", ContentsToJson(resources.buffers));
  if (!resources.textures.empty()) reply.AddField("textures", ContentsToJson(resources.textures));
}

void AddTrace(const Trace& trace, Reply& reply) {
  if (!trace.is_traced) return;
  Json list = Json::array();
  for (const TracedValue& traced : trace.values) {
    Json& fields = list.emplace_back(LocationToJson(traced.location));
    Append(fields, "stored", traced.is_stored);
    Append(fields, "type", traced.value.type().name());
    Append(fields, "value", reply.Expand(traced.value));
  }
  reply.AddField("trace", std::move(list));
  if (trace.is_cut_short) reply.AddField("trace_cut_short", true);
}

}  // namespace sheen::batch
