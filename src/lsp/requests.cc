#include "src/lsp/requests.h"

#include <algorithm>
#include <string>
#include <utility>

#include "src/batch/text.h"
#include "src/lsp/completion.h"
#include "src/lsp/problems.h"
#include "src/lsp/queries.h"
#include "src/lsp/rename.h"
#include "src/lsp/search.h"

namespace sheen::lsp {
namespace {

constexpr std::string_view kTokenTypes[] = {"keyword",   "variable",   "parameter", "function",
                                            "struct",    "type",       "property",  "macro",
                                            "namespace", "enumMember", "number",    "decorator"};
constexpr std::string_view kTokenModifiers[] = {"declaration", "readonly", "defaultLibrary"};
constexpr uint32_t kDeclarationBit = 1;
constexpr uint32_t kReadOnlyBit = 2;
constexpr uint32_t kLibraryBit = 4;

// The protocol's CompletionItemKind, SymbolKind and semantic token for a kind of name.
struct Presentation {
  int completion;
  int symbol;
  std::string_view token;
  uint32_t modifiers = 0;
};

Presentation PresentationOf(NameKind kind) {
  switch (kind) {
    case NameKind::kConst:
    case NameKind::kOverride:
      return {21, 14, "variable", kReadOnlyBit};
    case NameKind::kLet:
      return {6, 13, "variable", kReadOnlyBit};
    case NameKind::kVar:
      return {6, 13, "variable"};
    case NameKind::kParameter:
      return {6, 13, "parameter"};
    case NameKind::kFunction:
      return {3, 12, "function"};
    case NameKind::kStruct:
      return {22, 23, "struct"};
    case NameKind::kAlias:
      return {25, 26, "type"};
    case NameKind::kMember:
    case NameKind::kSwizzle:
      return {5, 8, "property"};
    case NameKind::kMacro:
      return {21, 14, "macro"};
    case NameKind::kModule:
      return {9, 2, "namespace"};
    case NameKind::kBuiltinType:
      return {7, 5, "type", kLibraryBit};
    case NameKind::kBuiltinFunction:
      return {3, 12, "function", kLibraryBit};
    case NameKind::kEnumerant:
      return {20, 22, "enumMember", kLibraryBit};
    case NameKind::kUnknown:
      break;
  }
  return {14, 13, "keyword"};
}

std::pair<View, uint32_t> CursorOf(Session& session, const Json& parameters) {
  const View view = session.ViewOf(parameters);
  return {view, session.OffsetOf(*view.text, parameters.at("position"))};
}

// The whole file, unless the request has a range.
Place AskedPlace(const Session& session, const View& view, const Json& parameters) {
  if (parameters.contains("range")) return session.PlaceOf(view.text, parameters.at("range"));
  return {view.text, 0, static_cast<uint32_t>(view.text->content().size())};
}

Json AnswerHover(Session& session, const Json& parameters) {
  const auto [view, offset] = CursorOf(session, parameters);
  const std::optional<HoverText> hover = HoverTextAt(session.workspace, view, offset);
  if (!hover) return nullptr;
  const Json& formats = FieldAt(session.capabilities, "/textDocument/hover/contentFormat");
  const bool is_plain =
      formats.is_array() && std::count(formats.begin(), formats.end(), "markdown") == 0;
  return {{"contents", {{"kind", is_plain ? "plaintext" : "markdown"}, {"value", hover->markdown}}},
          {"range", session.RangeOf(hover->place)}};
}

Json AnswerDefinition(Session& session, const Json& parameters) {
  const auto [view, offset] = CursorOf(session, parameters);
  const std::optional<Place> definition = DefinitionAt(view, offset);
  return definition ? session.LocationOf(*definition) : Json();
}

Json AnswerReferences(Session& session, const Json& parameters) {
  const auto [view, offset] = CursorOf(session, parameters);
  const std::optional<Place> definition = DefinitionAt(view, offset);
  if (!definition || view.MentionAt(offset)->kind == NameKind::kModule) return nullptr;
  const bool wants_declaration = FieldAt(parameters, "/context/includeDeclaration") != false;
  const Search search(session.workspace, view, offset);
  Json locations = Json::array();
  for (const Place& use : search.uses()) {
    if (wants_declaration || !search.IsDeclaration(use))
      locations.push_back(session.LocationOf(use));
  }
  return locations;
}

Json AnswerHighlight(Session& session, const Json& parameters) {
  const auto [view, offset] = CursorOf(session, parameters);
  Json highlights = Json::array();
  for (const Place& place : HighlightsAt(view, offset)) {
    highlights.push_back({{"range", session.RangeOf(place)}});
  }
  return highlights;
}

Json AnswerPrepareRename(Session& session, const Json& parameters) {
  const auto [view, offset] = CursorOf(session, parameters);
  return session.RangeOf(PrepareRename(view, offset));
}

Json AnswerRename(Session& session, const Json& parameters) {
  const auto [view, offset] = CursorOf(session, parameters);
  const auto name = parameters.at("newName").get<std::string>();
  Json edit = {{"changes", Json::object()}};
  for (const Place& place : Rename(session.workspace, view, offset, name))
    session.AddEdit(place, name, edit);
  return edit;
}

Json AnswerCompletion(Session& session, const Json& parameters) {
  constexpr int kByTriggerCharacter = 2;
  const auto [view, offset] = CursorOf(session, parameters);
  Completions completions = Complete(view, offset);
  if (completions.is_general &&
      FieldAt(parameters, "/context/triggerKind") == kByTriggerCharacter) {
    completions.names.clear();
  }
  Json items = Json::array();
  for (const VisibleName& name : completions.names) {
    Json item = {{"label", name.name},
                 {"kind", PresentationOf(name.kind).completion},
                 {"sortText", batch::Printf("%06zu", items.size())}};
    if (!name.detail.empty()) item["detail"] = name.detail;
    // A file's name need not be one word to the editor.
    if (name.kind == NameKind::kModule) {
      item["textEdit"] = {{"range", session.RangeOf({view.text, completions.begin, offset})},
                          {"newText", name.name}};
    }
    items.push_back(std::move(item));
  }
  return {{"isIncomplete", completions.changes_with_typing}, {"items", std::move(items)}};
}

Json AnswerSignatureHelp(Session& session, const Json& parameters) {
  const auto [view, offset] = CursorOf(session, parameters);
  const std::optional<SignatureHelp> help = SignatureHelpAt(view, offset);
  if (!help) return nullptr;
  Json signatures = Json::array();
  for (const CallForm& form : help->forms) {
    Json list = Json::array();
    for (const std::string& parameter : form.parameters) list.push_back({{"label", parameter}});
    signatures.push_back(
        {{"label", form.head + "(" + batch::Join(form.parameters, ", ") + ")" + form.tail},
         {"parameters", std::move(list)}});
    if (!form.documentation.empty()) signatures.back()["documentation"] = form.documentation;
  }
  return {{"signatures", std::move(signatures)},
          {"activeSignature", help->active_form},
          {"activeParameter", help->active_parameter}};
}

Json NestedSymbols(const Session& session, const TextPtr& text,
                   const std::vector<OutlineItem>& items) {
  Json symbols = Json::array();
  for (const OutlineItem& item : items) {
    const FileRange& name = item.name_range;
    // A declaration may begin or end in another file, and its range must still hold its name.
    const FileRange& whole = item.range.file == name.file ? item.range : name;
    symbols.push_back({{"name", item.name},
                       {"detail", item.detail},
                       {"kind", PresentationOf(item.kind).symbol},
                       {"range", session.RangeOf({text, std::min(whole.begin, name.begin),
                                                  std::max(whole.end, name.end)})},
                       {"selectionRange", session.RangeOf({text, name.begin, name.end})}});
    if (!item.members.empty())
      symbols.back()["children"] = NestedSymbols(session, text, item.members);
  }
  return symbols;
}

// Whether the letters of `query` are in `name`, in order and in either case.
bool MatchesQuery(std::string_view name, std::string_view query) {
  for (const char letter : name) {
    if (!query.empty() && batch::AsciiLower(letter) == batch::AsciiLower(query[0]))
      query.remove_prefix(1);
  }
  return query.empty();
}

void AddFlatSymbols(const Session& session, const TextPtr& text,
                    const std::vector<OutlineItem>& items, std::string_view container,
                    std::string_view query, Json& symbols) {
  for (const OutlineItem& item : items) {
    if (MatchesQuery(item.name, query)) {
      symbols.push_back(
          {{"name", item.name},
           {"kind", PresentationOf(item.kind).symbol},
           {"location", session.LocationOf({text, item.name_range.begin, item.name_range.end})},
           {"containerName", container}});
    }
    AddFlatSymbols(session, text, item.members, item.name, query, symbols);
  }
}

Json AnswerDocumentSymbol(Session& session, const Json& parameters) {
  const View view = session.ViewOf(parameters);
  const std::vector<OutlineItem> outline = view.index().OutlineOf(view.file);
  if (session.Supports("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport")) {
    return NestedSymbols(session, view.text, outline);
  }
  Json symbols = Json::array();
  AddFlatSymbols(session, view.text, outline, "", "", symbols);
  return symbols;
}

Json AnswerWorkspaceSymbol(Session& session, const Json& parameters) {
  const auto query = parameters.at("query").get<std::string>();
  const std::shared_ptr<Sources> sources = session.workspace.NewSources();
  const auto matches = [&](const Token& token) { return MatchesQuery(token.text, query); };
  Json symbols = Json::array();
  for (const std::string& path : session.workspace.AllShaders()) {
    const TextPtr text = sources->Find(path);
    if (text == nullptr || std::ranges::none_of(text->tokens(), matches)) continue;
    const Snapshot snapshot(sources, Workspace::BuildOf(*text, path));
    AddFlatSymbols(session, text, snapshot.index().OutlineOf(path), "", query, symbols);
  }
  return symbols;
}

Json AnswerSemanticTokens(Session& session, const Json& parameters) {
  const View view = session.ViewOf(parameters);
  const Place asked = AskedPlace(session, view, parameters);
  std::vector<uint32_t> data;
  Point last;
  for (const auto& [token, is_attribute, mention] : ColouredTokensOf(view)) {
    if (EndOf(token) <= asked.begin || token.offset >= asked.end) continue;
    Presentation look = PresentationOf(mention != nullptr ? mention->kind : NameKind::kUnknown);
    if (token.kind == Token::Kind::kNumber) look.token = "number";
    if (is_attribute) look.token = "decorator";
    if (mention != nullptr && mention->definition == mention->range)
      look.modifiers |= kDeclarationBit;
    const Point start = view.text->PointAt(token.offset, session.encoding);
    const Point end = view.text->PointAt(EndOf(token), session.encoding);
    data.insert(
        data.end(),
        {start.line - last.line, start.character - (start.line == last.line ? last.character : 0),
         end.character - start.character,
         static_cast<uint32_t>(std::ranges::find(kTokenTypes, look.token) - kTokenTypes),
         look.modifiers});
    last = start;
  }
  Json result;
  result["data"] = data;
  return result;
}

Json AnswerInlayHint(Session& session, const Json& parameters) {
  constexpr int kTypeHint = 1;
  constexpr size_t kLongestLabel = 60;
  const View view = session.ViewOf(parameters);
  const Place asked = AskedPlace(session, view, parameters);
  Json hints = Json::array();
  for (const auto& [kind, offset, text] : view.index().InferencesIn(view.file)) {
    if (offset < asked.begin || offset > asked.end) continue;
    const bool is_type = kind == Inference::Kind::kType;
    const bool is_cut = !is_type && text.size() > kLongestLabel;
    const std::string shown =
        is_cut ? text.substr(0, text.rfind(' ', kLongestLabel)) + " ..." : text;
    hints.push_back({{"position", session.PositionOf(*view.text, offset)},
                     {"label", (is_type ? ": " : "= ") + shown},
                     {"paddingLeft", !is_type}});
    if (is_type) hints.back()["kind"] = kTypeHint;
  }
  return hints;
}

constexpr std::pair<std::string_view, Answer> kAnswers[] = {
    {"textDocument/hover", AnswerHover},
    {"textDocument/definition", AnswerDefinition},
    {"textDocument/references", AnswerReferences},
    {"textDocument/documentHighlight", AnswerHighlight},
    {"textDocument/prepareRename", AnswerPrepareRename},
    {"textDocument/rename", AnswerRename},
    {"textDocument/completion", AnswerCompletion},
    {"textDocument/signatureHelp", AnswerSignatureHelp},
    {"textDocument/documentSymbol", AnswerDocumentSymbol},
    {"textDocument/semanticTokens/full", AnswerSemanticTokens},
    {"textDocument/semanticTokens/range", AnswerSemanticTokens},
    {"textDocument/inlayHint", AnswerInlayHint},
    {"textDocument/codeAction", AnswerCodeAction},
    {"workspace/symbol", AnswerWorkspaceSymbol},
};

}  // namespace

Answer FindAnswer(std::string_view method) {
  for (const auto& [name, answer] : kAnswers) {
    if (name == method) return answer;
  }
  return nullptr;
}

Json RequestCapabilities() {
  Json capabilities = Json::parse(R"json({
    "hoverProvider": true,
    "definitionProvider": true,
    "referencesProvider": true,
    "documentHighlightProvider": true,
    "renameProvider": {"prepareProvider": true},
    "completionProvider": {"triggerCharacters": [".", ":", "@", "#", "\"", "/"]},
    "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
    "documentSymbolProvider": true,
    "semanticTokensProvider": {"full": true, "range": true},
    "inlayHintProvider": true,
    "codeActionProvider": {"codeActionKinds": ["quickfix"]},
    "workspaceSymbolProvider": true
  })json");
  Json& legend = capabilities["semanticTokensProvider"]["legend"];
  for (const std::string_view type : kTokenTypes) legend["tokenTypes"].push_back(type);
  for (const std::string_view modifier : kTokenModifiers)
    legend["tokenModifiers"].push_back(modifier);
  return capabilities;
}

}  // namespace sheen::lsp
