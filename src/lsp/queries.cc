#include "src/lsp/queries.h"

#include <algorithm>

#include "src/lsp/surroundings.h"

namespace sheen::lsp {

std::optional<HoverText> HoverTextAt(Workspace& workspace, const View& view, uint32_t offset) {
  if (const std::optional<Hover> hover = view.index().HoverAt(view.file, offset)) {
    const FileRange range = RangeOf(hover->location);
    return HoverText{{view.text, range.begin, range.end}, ToMarkdown(*hover)};
  }
  // An import is not in the module, and nor is its declaration if nothing uses it.
  const Mention* mention = view.MentionAt(offset);
  const std::optional<Place> definition = DefinitionAt(view, offset);
  if (!definition || mention->kind == NameKind::kModule) return std::nullopt;
  std::optional<Hover> hover = view.index().HoverAt(mention->definition->file, definition->begin);
  if (!hover) {
    const View home = workspace.ViewOf(definition->text);
    hover = home.index().HoverAt(home.file, definition->begin);
  }
  if (!hover) return std::nullopt;
  return HoverText{{view.text, mention->range.begin, mention->range.end}, ToMarkdown(*hover)};
}

std::optional<Place> DefinitionAt(const View& view, uint32_t offset) {
  const Mention* mention = view.MentionAt(offset);
  if (mention == nullptr || !mention->definition) return std::nullopt;
  return view.snapshot->sources().PlaceOf(*mention->definition);
}

std::vector<Place> HighlightsAt(const View& view, uint32_t offset) {
  const Mention* wanted = view.MentionAt(offset);
  if (wanted == nullptr || !wanted->definition) return {};
  std::vector<Place> places;
  for (const Mention& mention : view.index().MentionsIn(view.file)) {
    if (mention.definition != wanted->definition) continue;
    places.push_back({view.text, mention.range.begin, mention.range.end});
  }
  return places;
}

std::optional<SignatureHelp> SignatureHelpAt(const View& view, uint32_t offset) {
  const std::span<const Token> before = view.text->TokensBefore(offset);
  const std::optional<OpenCall> call = OpenCallOf(before);
  if (!call || Back(before.first(call->callee), 1) == "fn") return std::nullopt;
  SignatureHelp help{view.index().CallFormsAt(view.file, before[call->callee].offset), 0,
                     call->commas};
  if (help.forms.empty()) return std::nullopt;
  auto active = std::ranges::find(help.forms, true, &CallForm::is_chosen);
  if (active == help.forms.end() || active->parameters.size() <= call->commas) {
    active = std::ranges::find_if(
        help.forms, [&](const CallForm& form) { return form.parameters.size() > call->commas; });
  }
  if (active != help.forms.end()) help.active_form = active - help.forms.begin();
  return help;
}

std::vector<ColouredToken> ColouredTokensOf(const View& view) {
  std::vector<ColouredToken> coloured;
  const std::span<const Mention> mentions = view.index().MentionsIn(view.file);
  auto mention = mentions.begin();
  std::string_view previous;
  for (const Token& token : view.text->tokens()) {
    while (mention != mentions.end() && mention->range.begin < token.offset) ++mention;
    const bool is_attribute = std::exchange(previous, token.text) == "@";
    if (token.kind == Token::Kind::kSymbol) continue;
    if (is_attribute || token.kind != Token::Kind::kName) {
      coloured.push_back({token, is_attribute});
    } else if (mention != mentions.end() && mention->range.begin == token.offset &&
               mention->kind != NameKind::kUnknown) {
      coloured.push_back({token, false, &*mention});
    }
  }
  return coloured;
}

}  // namespace sheen::lsp
