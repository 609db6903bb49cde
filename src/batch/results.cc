#include "src/batch/results.h"

#include <nlohmann/json.hpp>

#include "src/batch/base64.h"
#include "src/batch/inquiry.h"
#include "src/batch/reflection.h"

namespace sheen::batch {

Json BoundsToJson(std::span<const IndexBounds> list) {
  Json array = Json::array();
  for (const IndexBounds& bounds : list) {
    Json& fields = array.emplace_back(LocationToJson(bounds.access));
    Append(fields, "expression", Abbreviate(bounds.access));
    Append(fields, "result", ToString(bounds.verdict));
    if (!bounds.range.empty()) Append(fields, "range", bounds.range);
    if (bounds.count > 0) Append(fields, "count", bounds.count);
  }
  return array;
}

void AddProof(const Claim& claim, const Proof& proof, Reply& reply) {
  reply.AddField("result", ToString(proof.verdict));
  if (proof.assumptions_contradict) reply.AddField("assumptions_contradict", true);
  if (!proof.reason.empty()) reply.AddField("reason", proof.reason);
  if (proof.verdict != Verdict::kRefuted) return;
  Json values = Json::object();
  for (size_t i = 0; i < claim.variables.size(); ++i) {
    Append(values, claim.variables[i].name, reply.Expand(proof.counterexample[i]));
  }
  reply.AddField("counterexample", std::move(values));
}

void AddFoldStatistics(const FoldStatistics& statistics, Reply& reply) {
  reply.AddField("stats", {{"bytes_before", statistics.bytes_before},
                           {"bytes_after", statistics.bytes_after},
                           {"operations_before", statistics.operations_before},
                           {"operations_after", statistics.operations_after},
                           {"expressions_folded", statistics.expressions_folded},
                           {"branches_decided", statistics.branches_decided},
                           {"statements_removed", statistics.statements_removed},
                           {"flags_lowered", statistics.flags_lowered},
                           {"functions_declined", statistics.functions_declined}});
}

void AddVariant(std::span<const std::pair<std::string, std::string>> values, Reply& reply) {
  Json object = Json::object();
  for (const auto& [name, value] : values) Append(object, name, value);
  reply.AddField("variant", std::move(object));
}

void AddSourceMap(std::string_view map, Reply& reply) {
  reply.AddField("source_map", std::get<Json>(ParseJson(map)));
}

std::string SpirvBytes(const SpirvModule& module) {
  std::string bytes(module.words.size() * 4, '\0');
  char* next = bytes.data();
  for (const uint32_t word : module.words) {
    for (int shift = 0; shift < 32; shift += 8) *next++ = static_cast<char>(word >> shift);
  }
  return bytes;
}

void AddSpirvModules(std::span<const SpirvModule> modules, bool with_statistics, Reply& reply) {
  Json list = Json::array();
  for (const SpirvModule& module : modules) {
    Json& fields = list.emplace_back(Json{{"entry", module.entry_point},
                                          {"stage", StageName(module.stage)},
                                          {"spirv", EncodeBase64(SpirvBytes(module))}});
    if (!module.ir.empty()) fields["ir"] = module.ir;
    if (!with_statistics) continue;
    for (const auto& [kind, member] : kGuardKinds) {
      const GuardCount& count = module.statistics.*member;
      fields["stats"][std::string(kind)] = {{"kept", count.kept}, {"removed", count.removed}};
    }
  }
  reply.AddField("modules", std::move(list));
}

}  // namespace sheen::batch
