#include "src/link/wesl/copier.h"

#include <algorithm>

#include "src/base/utf8.h"
#include "src/link/lexemes.h"

namespace sheen::link::wesl {
namespace {

bool IsSpace(char byte) { return byte == ' ' || byte == '\t'; }

}  // namespace

void Copier::Cut(Span span) {
  if (cut_ && SkipSpaces(cut_->end) >= span.begin) {
    cut_->end = std::max(cut_->end, span.end);
    return;
  }
  FinishCut();
  if (span.end > done_) cut_ = {std::max(span.begin, done_), span.end};
}

void Copier::Replace(Span span, std::string_view text) {
  if (text == std::string_view(text_.data() + span.begin, span.length())) return;
  CopyTo(span.begin);
  // A path may have a comment within it.
  KeepLicencesBefore(span.end);
  context_.Replace(reading_(span), text);
}

void Copier::CopyTo(uint32_t offset) {
  FinishCut();
  if (offset > done_) context_.Copy(reading_, {done_, offset});
  done_ = std::max(done_, offset);
}

void Copier::Finish() {
  CopyTo(static_cast<uint32_t>(text_.size()));
  EndLine();
}

void Copier::FinishCut() {
  if (!cut_) return;
  Span cut = *cut_;
  cut_.reset();
  uint32_t indent = cut.begin;
  while (indent > done_ && IsSpace(text_[indent - 1])) --indent;
  const std::string_view written = context_.text();
  const bool starts_line =
      indent > done_ ? text_[indent - 1] == '\n' : written.empty() || written.ends_with('\n');
  bool has_break = text_[cut.end - 1] == '\n';
  if (!has_break) {
    cut.end = SkipSpaces(cut.end);
    if (starts_line && text_.substr(cut.end).starts_with("//")) {
      cut.end += static_cast<uint32_t>(ScanLexeme(text_.substr(cut.end)).text.size());
    }
    has_break = BreakAt(cut.end) > 0;
    cut.end += BreakAt(cut.end);
  }
  CopyTo(has_break || cut.end == text_.size() ? indent : cut.begin);
  KeepLicencesBefore(cut.end);

  const std::string_view kept = context_.text();
  if (has_break) {
    EndLine();
    if (!starts_line || !(context_.text().empty() || context_.text().ends_with("\n\n"))) return;
    for (uint32_t end; BreakAt(end = SkipSpaces(done_)) > 0;) done_ = end + BreakAt(end);
  } else if (!kept.empty() && CanBeInWord(kept.back())) {
    context_.Write(" ");
  }
}

// Skips to `end`.
void Copier::KeepLicencesBefore(uint32_t end) {
  for (; !licences_.empty() && licences_[0].begin < end; licences_ = licences_.subspan(1)) {
    const Span part = {std::max(licences_[0].begin, done_), std::min(licences_[0].end, end)};
    if (part.begin < part.end) {
      context_.Copy(reading_, part);
      EndLine();
    }
    if (licences_[0].end > end) break;
  }
  done_ = end;
}

void Copier::EndLine() {
  if (!context_.text().empty() && !context_.text().ends_with('\n')) context_.Write("\n");
}

uint32_t Copier::SkipSpaces(uint32_t offset) const {
  while (offset < text_.size() && IsSpace(text_[offset])) ++offset;
  return offset;
}

uint32_t Copier::BreakAt(uint32_t offset) const {
  return offset < text_.size() ? static_cast<uint32_t>(LineBreakLength(text_.substr(offset))) : 0;
}

}  // namespace sheen::link::wesl
