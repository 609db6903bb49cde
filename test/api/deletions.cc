#include "test/api/deletions.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "sheen/module.h"
#include "src/parser/lexer.h"

namespace sheen {
namespace {

std::vector<Span> TokensOf(const std::string& source) {
  ast::Tree tree;
  diag::List ignored;
  std::vector<Span> spans;
  for (const parser::Token token : parser::Lex(tree.sources.Add("", source), tree, ignored).list) {
    if (token.kind() == parser::TokenKind::kEnd) break;
    const bool is_name = token.kind() == parser::TokenKind::kIdentifier;
    const size_t length = is_name ? tree.Text(token.symbol()).size() : token.length();
    spans.push_back({token.offset(), token.offset() + static_cast<uint32_t>(length)});
  }
  return spans;
}

struct KnownConstant {
  std::string_view name;
  std::string value;
  std::vector<Span> sources;  // Its declaration, and every one that it leads to by name.
};

std::vector<KnownConstant> ConstantsOf(const Module& module, std::string_view source,
                                       const std::vector<Span>& tokens) {
  std::vector<KnownConstant> constants;
  for (const Declaration& declaration : module.declarations()) {
    if (declaration.kind() != DeclarationKind::kConst) continue;
    std::vector<Span> sources;
    const auto add = [&](const Location& at) {
      const Span span{at.offset(), at.offset() + at.length()};
      if (std::ranges::count(sources, span) == 0) sources.push_back(span);
    };
    add(declaration.location());
    for (size_t done = 0; done < sources.size();) {
      const Span next = sources[done++];
      for (const Span token : tokens) {
        if (!next.contains(token.begin)) continue;
        const auto used = module.FindDeclaration(source.substr(token.begin, token.length()));
        if (used) add(used->location());
      }
    }
    constants.push_back({declaration.name(), declaration.value()->ToString(), sources});
  }
  return constants;
}

}  // namespace

void DeleteTokens(const std::string& source, size_t step, Deletions& counts) {
  const Module whole = CompilePartial(source).module;
  const std::vector<Span> tokens = TokensOf(source);
  const std::vector<KnownConstant> constants = ConstantsOf(whole, source, tokens);
  for (size_t i = 0; i < tokens.size(); i += step) {
    const Span deleted = tokens[i];
    const auto [module, diagnostics] =
        CompilePartial(std::string(source).replace(deleted.begin, deleted.length(), " "));
    const auto errors = std::ranges::count(diagnostics, Severity::kError, &Diagnostic::severity);
    ++counts.tries;
    counts.with_errors += errors > 0 ? 1 : 0;
    counts.with_one_error += errors == 1 ? 1 : 0;

    bool has_any = false;
    bool are_kept = true;
    for (const auto& [name, value, sources] : constants) {
      if (std::ranges::any_of(sources, [&](Span span) { return span.contains(deleted.begin); })) {
        continue;
      }
      const Result<Value> now = module.Evaluate(name);
      has_any = true;
      are_kept &= now && now->ToString() == value;
    }
    counts.with_constants += has_any ? 1 : 0;
    counts.with_constants_kept += has_any && are_kept ? 1 : 0;
  }
}

}  // namespace sheen
