// A module as plain text, and its source map.

#include "src/api/linked.h"

#include <memory>
#include <optional>
#include <utility>

#include "src/link/lexemes.h"
#include "src/link/source_map.h"

namespace sheen {
namespace {

// What a declaration has between its '=', which is the first token from `offset`, and its end.
Span ValueSpanOf(const ast::Decl& global, uint32_t offset, std::string_view source) {
  for (bool is_past_equals = false;;) {
    const link::Lexeme lexeme = link::ScanLexeme(source.substr(offset));
    if (lexeme.is_token() && std::exchange(is_past_equals, true)) break;
    offset += static_cast<uint32_t>(lexeme.text.size());
  }
  return {offset, global.span.end - (source[global.span.end - 1] == ';' ? 1 : 0)};
}

// Nothing unless a define has given the declaration its value or its type.
std::optional<api::Substitution> DefineOf(const api::CompilationPtr& module,
                                          const ast::Decl& global) {
  const ast::Tree& tree = module->syntax->tree;
  const auto* variable = global.TryAs<ast::Variable>();
  const auto* alias = global.TryAs<ast::Alias>();
  const ast::ExprId given = variable != nullptr ? variable->initializer
                            : alias != nullptr  ? alias->type
                                                : ast::ExprId();
  const Source& source = tree.sources.Find(0);
  if (!given || module->has_errors || tree.expressions[given].span.begin <= source.span().end)
    return std::nullopt;
  std::string text(tree.Text(given));
  const bool has_type = variable != nullptr && variable->type;
  // Its type came from the initialiser that is now gone.
  if (variable != nullptr && !has_type && (*module->program)[given].was_converted()) {
    text = api::Bridge::Wrap(module, global.id).value()->ToWgsl().value.value_or(text);
  }
  const uint32_t before =
      has_type ? tree.expressions[variable->type].span.end : global.name.span.end;
  return {
      {ValueSpanOf(global, before, source.text()), std::move(text), tree.expressions[given].span}};
}

}  // namespace

struct api::LinkedText {
  SyntaxPtr syntax;
  std::vector<Substitution> substitutions;
  std::string text;
};

Linked api::LinkedTextOf(SyntaxPtr syntax, std::vector<Substitution> substitutions) {
  const std::string_view source = syntax->tree.sources.Find(0).text();
  std::string text;
  uint32_t copied = 0;
  for (const Substitution& substitution : substitutions) {
    text.append(source, copied, substitution.replaced.begin - copied).append(substitution.text);
    copied = substitution.replaced.end;
  }
  text.append(source, copied);
  return Bridge::Wrap(std::make_shared<const LinkedText>(
      LinkedText{std::move(syntax), std::move(substitutions), std::move(text)}));
}

Linked Link(const Module& module) {
  const api::CompilationPtr& owner = api::Bridge::Unwrap(module);
  std::vector<api::Substitution> defines;
  for (const ast::Decl* global : owner->syntax->tree.globals) {
    if (std::optional<api::Substitution> define = DefineOf(owner, *global))
      defines.push_back(std::move(*define));
  }
  return api::LinkedTextOf(owner->syntax, std::move(defines));
}

std::string_view Linked::source() const { return data_->text; }

std::string Linked::SourceMap(const SourceMapOptions& options) const {
  std::vector<Mapping> mappings = link::MapTokensToThemselves(data_->text);
  auto next = data_->substitutions.begin();
  // A place in the text, and the same in the source, after the last substitution that was passed.
  Mapping passed;
  for (Mapping& mapping : mappings) {
    const auto in_source = [&] { return passed.source + (mapping.generated - passed.generated); };
    const auto is_reached = [&] {
      return next != data_->substitutions.end() && in_source() >= next->replaced.begin;
    };
    for (; is_reached() && in_source() - next->replaced.begin >= next->text.size(); ++next) {
      passed.generated += next->replaced.begin - passed.source + next->text.size();
      passed.source = next->replaced.end;
    }
    if (!is_reached()) {
      mapping.source = in_source();
    } else {
      const bool is_copy = data_->syntax->tree.sources.Text(next->origin) == next->text;
      mapping.is_same_name = is_copy;
      mapping.source = next->origin.begin + (is_copy ? in_source() - next->replaced.begin : 0);
    }
  }
  return link::EncodeSourceMap(data_->text, mappings, data_->syntax->tree.sources,
                               data_->syntax->origins.get(), options);
}

}  // namespace sheen
