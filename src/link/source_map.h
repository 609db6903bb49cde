#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/source_map.h"
#include "src/base/mapping.h"
#include "src/base/source.h"

namespace sheen::link {

class Origins;

// A mapping for each token of `text`, to the same offset.
std::vector<Mapping> MapTokensToThemselves(std::string_view text);

// The JSON of a source map. `mappings` are in the order of `generated`. `origins` is null for a
// module that was not linked.
std::string EncodeSourceMap(std::string_view generated, std::span<const Mapping> mappings,
                            const SourceSet& sources, const Origins* origins,
                            const SourceMapOptions& options);

}  // namespace sheen::link
