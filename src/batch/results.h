#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "sheen/fold.h"
#include "sheen/prove.h"
#include "src/batch/reply.h"

// The library's results as fields of a reply.
namespace sheen::batch {

void AddProof(const Claim& claim, const Proof& proof, Reply& reply);
void AddFoldStatistics(const FoldStatistics& statistics, Reply& reply);
void AddVariant(std::span<const std::pair<std::string, std::string>> values, Reply& reply);
void AddSourceMap(std::string_view map, Reply& reply);

}  // namespace sheen::batch
