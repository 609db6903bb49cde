#include "src/api/syntax.h"

#include <utility>

#include "src/base/lines.h"
#include "src/link/paths.h"
#include "src/link/place.h"

namespace sheen::api {

Syntax::Syntax(std::shared_ptr<const Syntax> module)
    : tree(&module->tree),
      origins(module->origins),
      skipped_bytes(module->skipped_bytes),
      rename_in_query(module->rename_in_query),
      module_(std::move(module)) {}

link::Place Syntax::PlaceOf(Span span) const {
  return link::PlaceOf(span, tree.sources, origins.get());
}

std::string_view Syntax::LinkedNameOf(std::string_view written) const {
  if (rename_in_query) return rename_in_query(written);
  return origins != nullptr ? origins->LinkedNameOf(written) : written;
}

std::string_view Syntax::WrittenNameOf(std::string_view linked) const {
  return origins != nullptr ? origins->WrittenNameOf(linked) : linked;
}

std::optional<uint32_t> Syntax::OffsetOf(std::optional<std::string_view> file,
                                         Position position) const {
  if (position.line == 0 || position.column == 0) return std::nullopt;
  const uint32_t line = position.line - 1;
  const uint32_t column = position.column - 1;
  if (origins != nullptr) {
    return origins->LinkedOffset(file.value_or(origins->root().file->path()), line, column);
  }
  const Source& source = tree.sources.Find(0);
  if (file && !link::EndsInPath(link::JoinPath("", source.name()), link::JoinPath("", *file))) {
    return std::nullopt;
  }
  return source.lines().OffsetOf(line, column);
}

}  // namespace sheen::api
