#include "src/base/source.h"

#include <algorithm>

#include "src/base/lines.h"

namespace sheen {

Source::Source(std::string_view name, std::string_view text, uint32_t base)
    : name_(name),
      bytes_(std::make_unique_for_overwrite<char[]>(text.size() + kPadding)),
      size_(static_cast<uint32_t>(text.size())),
      base_(base),
      lines_(std::make_unique<LineIndex>(this->text())) {
  std::fill_n(std::copy(text.begin(), text.end(), bytes_.get()), kPadding, '\0');
}

Source::~Source() = default;

const Source& SourceSet::Add(std::string_view name, std::string_view text) {
  return *sources_.emplace_back(std::make_unique<Source>(name, text, limit()));
}

const Source& SourceSet::Find(uint32_t offset) const {
  const auto after =
      std::partition_point(sources_.begin(), sources_.end(),
                           [&](const auto& source) { return source->span().begin <= offset; });
  return after == sources_.begin() ? parent_->Find(offset) : **(after - 1);
}

std::string_view SourceSet::Text(Span span) const {
  const Source& source = Find(span.begin);
  return source.text().substr(span.begin - source.span().begin, span.length());
}

uint32_t SourceSet::limit() const {
  // The gap keeps the end of one source apart from the start of the next.
  if (!sources_.empty()) return sources_.back()->span().end + 1;
  return parent_ != nullptr ? parent_->limit() : 0;
}

}  // namespace sheen
