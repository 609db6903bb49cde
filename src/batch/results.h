#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "sheen/fold.h"
#include "sheen/lint.h"
#include "sheen/prove.h"
#include "sheen/spirv.h"
#include "src/batch/reply.h"

// The library's results as fields of a reply.
namespace sheen::batch {

Json BoundsToJson(std::span<const IndexBounds> list);
void AddProof(const Claim& claim, const Proof& proof, Reply& reply);
void AddFoldStatistics(const FoldStatistics& statistics, Reply& reply);
void AddVariant(std::span<const std::pair<std::string, std::string>> values, Reply& reply);
void AddSourceMap(std::string_view map, Reply& reply);
void AddSpirvModules(std::span<const SpirvModule> modules, bool with_statistics, Reply& reply);

// The little-endian bytes of a .spv file.
std::string SpirvBytes(const SpirvModule& module);

inline constexpr std::pair<std::string_view, GuardCount SpirvStatistics::*> kGuardKinds[] = {
    {"fixed_array_indices", &SpirvStatistics::fixed_array_indices},
    {"runtime_array_indices", &SpirvStatistics::runtime_array_indices},
    {"vector_indices", &SpirvStatistics::vector_indices},
    {"buffer_views", &SpirvStatistics::buffer_views},
    {"texture_accesses", &SpirvStatistics::texture_accesses},
    {"divisors", &SpirvStatistics::divisors},
};

}  // namespace sheen::batch
