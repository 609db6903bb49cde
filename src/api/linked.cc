// A module as plain text, and its source map.

#include "src/api/linked.h"

#include <memory>
#include <utility>

#include "src/link/source_map.h"

namespace sheen {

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
  return api::LinkedTextOf(api::Bridge::Unwrap(module)->syntax, {});
}

std::string_view Linked::source() const { return data_->text; }

std::string Linked::SourceMap(const SourceMapOptions& options) const {
  std::vector<link::Mapping> mappings = link::MapTokensToThemselves(data_->text);
  auto next = data_->substitutions.begin();
  // A place in the text, and the same in the source, after the last substitution that was passed.
  link::Mapping passed;
  for (link::Mapping& mapping : mappings) {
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
      mapping.source = next->origin.begin + (is_copy ? in_source() - next->replaced.begin : 0);
    }
  }
  return link::EncodeSourceMap(data_->text, mappings, data_->syntax->tree.sources,
                               data_->syntax->origins.get(), options);
}

}  // namespace sheen
