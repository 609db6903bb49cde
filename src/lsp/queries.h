#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/lsp/workspace.h"

// The smaller features, each a function of a file and a place in it.
namespace sheen::lsp {

struct HoverText {
  Place place;
  std::string markdown;
};
std::optional<HoverText> HoverTextAt(Workspace& workspace, const View& view, uint32_t offset);

std::optional<Place> DefinitionAt(const View& view, uint32_t offset);

// The names in this file that mean what the one at `offset` does.
std::vector<Place> HighlightsAt(const View& view, uint32_t offset);

struct SignatureHelp {
  std::vector<CallForm> forms;
  size_t active_form = 0;
  uint32_t active_parameter = 0;
};
std::optional<SignatureHelp> SignatureHelpAt(const View& view, uint32_t offset);

struct ColouredToken {
  Token token;
  bool is_attribute = false;
  const Mention* mention = nullptr;  // Null for a keyword, a number or an attribute.
};
std::vector<ColouredToken> ColouredTokensOf(const View& view);

}  // namespace sheen::lsp
