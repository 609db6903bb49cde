// Import statements, and paths in code.

#include "src/base/limits.h"
#include "src/link/wesl/scanner.h"

namespace sheen::link::wesl {
namespace {

bool IsWeslKeyword(std::string_view word) {
  return word == "as" || word == "import" || word == "package" || word == "public" ||
         word == "self" || word == "super";
}

}  // namespace

void Scanner::ScanImport(Item& item) {
  item.kind = ItemKind::kImport;
  const Span keyword = tokens_.Take().span;
  if (ScanImportTree({}, 0) && (tokens_.At(';') || tokens_.Expected("';' after the import"))) {
    if (is_past_imports_) {
      tokens_.Refuse("syntax"_code, keyword, "imports come before all directives and declarations");
    }
    return;
  }
  syntax_.has_broken_import = true;
  while (!tokens_.At(';') && !tokens_.At('@') && !parser::IsKeyword(tokens_.Peek().word) &&
         !AtNextItem()) {
    tokens_.Take();
  }
}

bool Scanner::ScanImportTree(SegmentId parent, uint32_t depth) {
  const ItemId item(NextIndex(syntax_.items));
  for (;; ++depth) {
    if (tokens_.At('{')) return ScanImportCollection(parent, depth);
    if (parent && tokens_.At('*')) {
      syntax_.imports.push_back({parent, {}, tokens_.Take().span, item});
      return true;
    }
    parent = ScanSegment(parent, depth);
    if (!parent) return false;
    if (!tokens_.TakeIf(kPathMark)) break;
  }
  if (tokens_.AtWord("as")) {
    tokens_.Take();
    if (!tokens_.Peek().is_name() || IsWeslKeyword(tokens_.Text(tokens_.Peek()))) {
      return tokens_.Expected("a name after 'as'");
    }
    tokens_.Take();
  }
  syntax_.imports.push_back({parent, tokens_.previous().symbol, tokens_.previous().span, item});
  return true;
}

bool Scanner::ScanImportCollection(SegmentId parent, uint32_t depth) {
  tokens_.Take();
  do {
    if (tokens_.At('{')) return tokens_.Expected("a name");
    if (!ScanImportTree(parent, depth)) return false;
  } while (tokens_.TakeIf(',') && !tokens_.At('}'));
  return tokens_.TakeIf('}') || tokens_.Expected("',' or '}'");
}

void Scanner::ScanReference() {
  const Token& first = tokens_.Peek();
  if (tokens_.Peek(1).mark != kPathMark) {
    return Add(Step::Kind::kName, tokens_.Take().span, first.symbol.index());
  }
  SegmentId path;
  uint32_t depth = 0;
  do {
    path = ScanSegment(path, depth++);
  } while (path && tokens_.TakeIf(kPathMark));
  // A path that is in error has no segment, and stands for nothing.
  while (!path && (tokens_.Peek().is_name() || tokens_.At(kPathMark))) tokens_.Take();
  Add(Step::Kind::kPath, tokens_.Since(first.span.begin), path.index());
}

SegmentId Scanner::ScanSegment(SegmentId parent, uint32_t depth) {
  const Token& token = tokens_.Peek();
  if (depth >= limits::kPathSegments) {
    tokens_.GiveUp("too-large"_code, token.span,
                   Format("this path has more names than the limit of $0", limits::kPathSegments));
    return {};
  }
  const std::string_view name = tokens_.Text(token);
  const std::string_view before = parent ? syntax_[syntax_[parent].name] : "";
  const bool is_anchor =
      (name == "package" && !parent) || (name == "super" && (!parent || before == "super"));
  if (!token.is_name() || (IsWeslKeyword(name) && !is_anchor)) {
    tokens_.Expected(parent ? "a name after '::'" : "a path, such as 'package::module::name'");
    return {};
  }
  tokens_.Take();
  if (is_anchor && !tokens_.At(kPathMark)) {
    tokens_.Expected("'::'");
    return {};
  }
  if (depth == 1 && before == "constants") syntax_.tested.insert(name);
  syntax_.segments.push_back({token.symbol, token.span, parent});
  return SegmentId(NextIndex(syntax_.segments) - 1);
}

}  // namespace sheen::link::wesl
