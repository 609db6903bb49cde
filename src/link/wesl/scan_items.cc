// What stands at module scope.

#include <utility>

#include "src/link/lexemes.h"
#include "src/link/wesl/scanner.h"

namespace sheen::link::wesl {

using parser::TokenKind;

Syntax::Syntax(const File& file) { Scanner(file, *this).ScanModule(); }

void Scanner::ScanModule() {
  std::vector<ItemId> open_blocks;
  GuardId chain;
  while (!tokens_.At(kEndMark)) {
    tokens_.StartItem();
    const ItemId id(NextIndex(syntax_.items));
    const uint32_t begin = tokens_.Peek().span.begin;
    Item item;
    item.steps.begin = NextIndex(syntax_.steps);
    item.filters.begin = NextIndex(syntax_.filters);
    item.imports.begin = NextIndex(syntax_.imports);
    if (!open_blocks.empty() && tokens_.TakeIf('}')) {
      item.kind = ItemKind::kCloseBlock;
      Item& open = syntax_.items[open_blocks.back().index()];
      open_blocks.pop_back();
      open.block_end = id;
      chain = open.guard;
    } else {
      ScanItem(item, chain);
    }
    if (item.kind == ItemKind::kOpenBlock) {
      open_blocks.push_back(id);
      chain = {};
    }
    // An empty declaration goes with whatever it follows.
    while (tokens_.TakeIf(';')) continue;
    item.is_broken |= item.kind == ItemKind::kJunk;
    item.span = tokens_.Since(begin);
    item.lines = LinesOf(item.span);
    item.steps.end = NextIndex(syntax_.steps);
    item.filters.end = NextIndex(syntax_.filters);
    item.imports.end = NextIndex(syntax_.imports);
    syntax_.items.push_back(item);
  }
  if (!open_blocks.empty() && syntax_.brace_error.empty()) {
    tokens_.GiveUp("syntax"_code, syntax_[open_blocks.back()].span, "this block has no '}'");
  }
  syntax_.errors = tokens_.TakeErrors();
}

void Scanner::ScanItem(Item& item, GuardId& chain) {
  const Attributes attributes = ScanAttributes(chain);
  item.guard = attributes.guard;
  if (item.guard && !attributes.has_others && tokens_.TakeIf('{')) {
    item.kind = ItemKind::kOpenBlock;
    return;
  }
  if (item.guard && (tokens_.At('}') || tokens_.At(kEndMark))) tokens_.Expected("a declaration");
  ScanVisibility(item);
  if (tokens_.AtWord("import")) return ScanImport(item);
  is_past_imports_ = true;
  if (!ScanDirective(item) && !ScanDeclaration(item, attributes)) SkipJunk();
}

bool Scanner::AtVisibility() const {
  return (tokens_.AtWord("public") || tokens_.AtWord("private")) &&
         tokens_.Peek(1).mark == kWordMark;
}

void Scanner::ScanVisibility(Item& item) {
  if (!AtVisibility()) return;
  const bool is_public = tokens_.AtWord("public");
  item.visibility = is_public ? Visibility::kPublic : Visibility::kPrivate;
  syntax_.says_public |= is_public;
  const Token& keyword = tokens_.Take();
  Add(Step::Kind::kCut, keyword.span);
  using enum TokenKind;
  if (tokens_.At(kConstAssert) || tokens_.At(kEnable) || tokens_.At(kRequires) ||
      tokens_.At(kDiagnostic) || (!is_public && tokens_.AtWord("import"))) {
    tokens_.Refuse(
        "syntax"_code, keyword.span,
        Format("'$0' cannot be '$1'", tokens_.Text(tokens_.Peek()), tokens_.Text(keyword)));
  }
}

bool Scanner::ScanDirective(Item& item) {
  if (tokens_.At('@') && tokens_.Peek(1).mark == '!') {
    ScanModuleAttribute(item);
    return true;
  }
  if (tokens_.At(TokenKind::kDiagnostic)) {
    item.kind = IsWeslRule(ScanFilter().rule) ? ItemKind::kWeslFilter : ItemKind::kFilter;
  } else if (tokens_.At(TokenKind::kEnable) || tokens_.At(TokenKind::kRequires)) {
    item.kind = tokens_.Take().word == TokenKind::kEnable ? ItemKind::kEnable : ItemKind::kRequires;
    while (tokens_.Peek().is_name()) {
      Add(Step::Kind::kFeature, tokens_.Take().span);
      if (!tokens_.TakeIf(',')) break;
    }
  } else {
    return false;
  }
  if (!tokens_.At(';')) {
    item.kind = ItemKind::kJunk;
    if (!AtNextItem()) SkipJunk();
  }
  return true;
}

void Scanner::ScanModuleAttribute(Item& item) {
  item.kind = ItemKind::kWildcardable;
  tokens_.Take();
  tokens_.Take();
  if (!tokens_.AtWord("wildcardable")) tokens_.Expected("'wildcardable'");
  tokens_.TakeIf(kWordMark);
  if (!tokens_.At(';')) tokens_.Expected("';'");
}

bool Scanner::ScanDeclaration(Item& item, const Attributes& attributes) {
  using enum TokenKind;
  switch (tokens_.Peek().word) {
    case kFn:
      item.kind = attributes.has_stage ? ItemKind::kEntryPoint : ItemKind::kFunction;
      ScanFunction(item);
      return true;
    case kStruct:
      item.kind = ItemKind::kStruct;
      ScanStruct(item);
      return true;
    case kVar:
      item.kind = attributes.has_binding ? ItemKind::kResource : ItemKind::kVar;
      break;
    case kConst:
      item.kind = ItemKind::kConst;
      break;
    case kOverride:
      item.kind = ItemKind::kOverride;
      break;
    case kAlias:
      item.kind = ItemKind::kAlias;
      break;
    case kConstAssert:
      item.kind = ItemKind::kAssertion;
      break;
    default:
      return false;
  }
  ScanVariableKeyword();
  if (item.kind != ItemKind::kAssertion) ScanOwnName(item);
  ScanNames(Within::kStatement);
  item.is_broken |= !tokens_.At(';');
  return true;
}

void Scanner::ScanOwnName(Item& item) {
  if (!tokens_.Peek().is_name()) {
    item.is_broken = true;
    return;
  }
  const Token& name = tokens_.Take();
  item.name = name.symbol;
  item.name_span = name.span;
  Add(Step::Kind::kName, name.span, name.symbol.index());
}

void Scanner::ScanFunction(Item& item) {
  tokens_.Take();
  ScanOwnName(item);
  // The parameters share the scope of the body, but cannot be seen before it.
  Add(Step::Kind::kOpenScope);
  if (tokens_.TakeIf('(')) ScanList(')', true);
  item.is_broken |= !tokens_.TakeIf(')');
  ScanNames(Within::kHeader);
  Add(Step::Kind::kBindLocals);
  if (tokens_.At('{')) {
    ScanStatements();
  } else {
    item.is_broken = true;
  }
  Add(Step::Kind::kCloseScope);
}

void Scanner::ScanStruct(Item& item) {
  tokens_.Take();
  ScanOwnName(item);
  if (!tokens_.At('{')) {
    item.is_broken = true;
    return;
  }
  const Span open = tokens_.Take().span;
  ScanList('}', false);
  // Skips what is not a list of members, such as members that end in ';'.
  while (!tokens_.At('}') && !tokens_.At(TokenKind::kVar) && !tokens_.At(TokenKind::kConst) &&
         !AtNextItem()) {
    item.is_broken = true;
    tokens_.Take();
  }
  CloseBrace(open);
}

void Scanner::SkipJunk() {
  uint32_t open_braces = 0;
  while (true) {
    const char mark = tokens_.Take().mark;
    if (mark == '{') ++open_braces;
    if (mark == '}' && open_braces > 0) --open_braces;
    const bool ends = open_braces == 0 && (mark == ';' || mark == '}' || tokens_.At('}'));
    if (ends || AtNextItem()) return;
  }
}

Span Scanner::LinesOf(Span tokens) const {
  const std::string_view text = tokens_.text();
  Span lines = {syntax_.items.empty() ? 0 : syntax_.items.back().lines.end, tokens.end};
  bool is_blank_line = true;
  for (uint32_t at = lines.begin; at < tokens.begin;) {
    const Lexeme lexeme = ScanLexeme(text.substr(at));
    at += static_cast<uint32_t>(lexeme.text.size());
    if (lexeme.text[0] == '/') is_blank_line = false;
    if (lexeme.kind == LexemeKind::kLineBreak && std::exchange(is_blank_line, true))
      lines.begin = at;
  }
  while (lines.end < tokens_.Peek().span.begin) {
    const Lexeme lexeme = ScanLexeme(text.substr(lines.end));
    lines.end += static_cast<uint32_t>(lexeme.text.size());
    if (lexeme.kind == LexemeKind::kLineBreak) break;
  }
  return lines;
}

}  // namespace sheen::link::wesl
