#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>

#include "src/batch/json.h"
#include "src/lsp/workspace.h"

namespace sheen::lsp {

using batch::Json;

// A message has a field that is missing or wrong. The JSON library's exceptions mean that too.
class BadParameters : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Null if any step of the JSON pointer is missing.
const Json& FieldAt(const Json& json, const char* pointer);

// What the client has said of itself and of its files, and the protocol's forms of places.
class Session {
 public:
  struct Document {
    TextPtr text;
    Json version;
  };

  explicit Session(const Host& host) : workspace(host) {}

  bool Supports(const char* capability) const { return FieldAt(capabilities, capability) == true; }

  // Of the `textDocument` in a request's parameters, which need not be open.
  View ViewOf(const Json& parameters);
  uint32_t OffsetOf(const Text& text, const Json& position) const;
  Place PlaceOf(const TextPtr& text, const Json& range) const;

  // As the client spells it, if the file is open.
  std::string UriOf(const Text& text) const;
  Json PositionOf(const Text& text, uint32_t offset) const;
  Json RangeOf(const Place& place) const;
  Json LocationOf(const Place& place) const;
  // Adds to a WorkspaceEdit.
  void AddEdit(const Place& place, const std::string& new_text, Json& edit) const;

  Workspace workspace;
  Json capabilities;
  Encoding encoding = Encoding::kUtf16;
  std::map<std::string, Document> documents;  // By URI.
};

}  // namespace sheen::lsp
