#include "src/link/place.h"

#include <algorithm>

namespace sheen::link {

bool IsLinkedSpan(Span span, const SourceSet& sources, const Origins* origins) {
  return origins != nullptr && span.begin <= sources.Find(0).span().end;
}

Place PlaceOf(Span span, const SourceSet& sources, const Origins* origins) {
  if (IsLinkedSpan(span, sources, origins)) {
    // An empty span at the start means that no one place is at fault.
    span = span == Span() ? origins->root()(span) : origins->Shown(span);
  }
  if (Origins::IsFileSpan(span)) {
    const Reading& reading = origins->ReadingAt(span.begin);
    // A file that was refused at a limit has no spans of its own.
    const uint32_t size = reading.file->source().span().end;
    const Span local = {std::min(span.begin - reading.base, size),
                        std::min(span.end - reading.base, size)};
    return {&reading.file->source(), local, reading.file, origins->MarkAt(span.begin)};
  }
  const Source& source = sources.Find(span.begin);
  return {&source, {span.begin - source.span().begin, span.end - source.span().begin}};
}

}  // namespace sheen::link
