#pragma once

#include <cstdint>
#include <string_view>

#include "src/base/source.h"
#include "src/link/origins.h"

namespace sheen::link {

// A span, located in the file that its author wrote.
struct Place {
  std::string_view path() const { return mark != nullptr ? mark->path : source->name(); }
  std::string_view text() const { return source->text().substr(local.begin, local.length()); }
  // The number that the source's own line has after any `#line`. Both count from 0.
  uint32_t Renumbered(uint32_t line) const {
    return static_cast<uint32_t>(line + (mark != nullptr ? mark->added_lines : 0));
  }

  const Source* source = nullptr;
  Span local;                  // From the start of the source.
  const File* file = nullptr;  // Null if the source is not one of a link.
  const LineMark* mark = nullptr;
};

// In all of these, `origins` is null for a module that was not linked.

// Whether `span` is in a text that was linked, and not in a file, a define or a query.
bool IsLinkedSpan(Span span, const SourceSet& sources, const Origins* origins);
Place PlaceOf(Span span, const SourceSet& sources, const Origins* origins);

}  // namespace sheen::link
