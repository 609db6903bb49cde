#include "src/lsp/session.h"

#include <algorithm>

#include "src/lsp/uri.h"

namespace sheen::lsp {
namespace {

uint32_t CountIn(const Json& position, const char* key) {
  const Json& count = position.at(key);
  if (!count.is_number() || count.get<double>() < 0) {
    throw BadParameters(std::string("'") + key + "' must be a number from 0");
  }
  return static_cast<uint32_t>(std::min<double>(count.get<double>(), INT32_MAX));
}

}  // namespace

const Json& FieldAt(const Json& json, const char* pointer) {
  static const Json kMissing;
  const Json::json_pointer path(pointer);
  return json.contains(path) ? json.at(path) : kMissing;
}

View Session::ViewOf(const Json& parameters) {
  const auto uri = parameters.at("textDocument").at("uri").get<std::string>();
  if (const auto open = documents.find(uri); open != documents.end()) {
    return workspace.ViewOf(open->second.text);
  }
  const std::optional<std::string> path = PathOfUri(uri);
  if (!path) throw Refusal("'" + uri + "' is not open, and is not a file");
  return workspace.ViewOf(*path);
}

uint32_t Session::OffsetOf(const Text& text, const Json& position) const {
  return text.OffsetAt({CountIn(position, "line"), CountIn(position, "character")}, encoding);
}

Place Session::PlaceOf(const TextPtr& text, const Json& range) const {
  const uint32_t start = OffsetOf(*text, range.at("start"));
  const uint32_t end = OffsetOf(*text, range.at("end"));
  return {text, std::min(start, end), std::max(start, end)};
}

std::string Session::UriOf(const Text& text) const {
  for (const auto& [uri, document] : documents) {
    if (document.text->identity() == text.identity()) return uri;
  }
  return UriOfPath(text.path());
}

Json Session::PositionOf(const Text& text, uint32_t offset) const {
  const Point point = text.PointAt(offset, encoding);
  Json position = Json::object();
  batch::Append(position, "line", point.line);
  batch::Append(position, "character", point.character);
  return position;
}

Json Session::RangeOf(const Place& place) const {
  return {{"start", PositionOf(*place.text, place.begin)},
          {"end", PositionOf(*place.text, place.end)}};
}

Json Session::LocationOf(const Place& place) const {
  return {{"uri", UriOf(*place.text)}, {"range", RangeOf(place)}};
}

void Session::AddEdit(const Place& place, const std::string& new_text, Json& edit) const {
  edit["changes"][UriOf(*place.text)].push_back({{"range", RangeOf(place)}, {"newText", new_text}});
}

}  // namespace sheen::lsp
