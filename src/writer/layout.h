#pragma once

#include <cstdint>

#include "src/base/source.h"

// The little of the author's layout that the writer keeps.
namespace sheen::writer {

// Whether only indentation lies between a line break and `offset`.
bool StartsLine(const SourceSet& sources, uint32_t offset);

// Whether the author left an empty line above `offset`.
bool BeginsParagraph(const SourceSet& sources, uint32_t offset);

}  // namespace sheen::writer
