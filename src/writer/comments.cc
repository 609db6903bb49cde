#include "src/writer/comments.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "src/base/licence.h"
#include "src/writer/layout.h"

namespace sheen::writer {
namespace {

constexpr std::string_view kBlankspace = " \t\r\n";

// Looks from the end, as code tends to stand there.
bool IsBlank(std::string_view text) { return text.find_last_not_of(kBlankspace) == text.npos; }
bool IsWithinParagraph(std::string_view gap) {
  return IsBlank(gap) && std::ranges::count(gap, '\n') <= 1;
}

// The same however the file's lines end.
std::string Tidied(std::string_view comment) {
  std::string text;
  for (size_t i = 0; i < comment.size(); ++i) {
    if (comment.substr(i, 2) != "\r\n") text += comment[i] == '\r' ? '\n' : comment[i];
  }
  return text.erase(text.find_last_not_of(kBlankspace) + 1);
}

}  // namespace

Comments::Comments(const ast::Tree& tree, Output& out)
    : tree_(tree), out_(out), text_(tree.sources.Find(0).text()) {
  const std::span<const Span> comments(tree.comments.data(), tree.comments.size());
  all_ = {comments.begin(), std::ranges::lower_bound(comments, text_.size(), {}, &Span::begin)};
  if (!out.is_compact()) kept_ = all_;
  is_written_.resize(all_.size());
}

size_t Comments::FirstFrom(uint32_t offset) const {
  return std::ranges::lower_bound(kept_, offset, {}, &Span::begin) - kept_.begin();
}

std::string_view Comments::Between(uint32_t begin, uint32_t end) const {
  return text_.substr(begin, end - begin);
}

void Comments::NewLine(uint32_t offset, Gap gap) {
  out_.NewLine(gap == Gap::kAlways ||
               (gap == Gap::kAsWritten && BeginsParagraph(tree_.sources, offset)));
}

void Comments::Write(size_t position) {
  is_written_[position] = true;
  out_.WriteVerbatim(Tidied(Between(all_[position].begin, all_[position].end)));
}

std::vector<size_t> Comments::MissingLicences() const {
  std::vector<size_t> missing;
  for (size_t first = 0, end = 0; first < all_.size(); first = end) {
    bool is_licence = false;
    do {
      is_licence =
          is_licence || (!is_written_[end] && IsLicenceComment(tree_.sources.Text(all_[end])));
      ++end;
    } while (end < all_.size() && IsWithinParagraph(Between(all_[end - 1].end, all_[end].begin)));
    for (size_t i = first; i < end && is_licence; ++i) {
      if (!is_written_[i]) missing.push_back(i);
    }
  }
  return missing;
}

void Comments::WriteLicences(std::span<const size_t> which) {
  std::set<std::string> written;
  std::string paragraph;
  for (size_t i = 0; i < which.size(); ++i) {
    const Span comment = all_[which[i]];
    is_written_[which[i]] = true;
    paragraph += Tidied(tree_.sources.Text(comment));
    if (i + 1 < which.size() && IsWithinParagraph(Between(comment.end, all_[which[i + 1]].begin))) {
      paragraph += '\n';
    } else if (written.insert(paragraph).second) {
      out_.WriteVerbatim((out_.size() > 0 ? "\n\n" : "") + std::exchange(paragraph, ""));
    } else {
      paragraph.clear();
    }
  }
  if (out_.is_compact() && out_.size() > 0) out_.WriteVerbatim("\n");
}

bool Comments::WriteHeader(uint32_t first_code) {
  size_t end = FirstFrom(first_code);
  for (; end > 0 && IsWithinParagraph(Between(kept_[end - 1].end, first_code)); --end) {
    first_code = kept_[end - 1].begin;
  }
  Gap gap = Gap::kAlways;
  for (size_t i = 0; i < end; ++i) {
    if (is_written_[i]) continue;
    NewLine(kept_[i].begin, std::exchange(gap, Gap::kAsWritten));
    Write(i);
  }
  return out_.size() > 0;
}

Comments::Gap Comments::WriteAbove(uint32_t offset, Gap gap) {
  if (offset > text_.size()) return gap;
  const size_t end = FirstFrom(offset);
  size_t first = end;
  for (uint32_t next = offset; first > 0 && !is_written_[first - 1]; next = kept_[--first].begin) {
    const Span comment = kept_[first - 1];
    if (comment.end > next || !IsBlank(Between(comment.end, next))) break;
    // One that ends a line of code belongs to that code.
    const bool ends_line = Between(comment.end, next).find('\n') != text_.npos;
    if (ends_line && comment.begin > 0 && !StartsLine(tree_.sources, comment.begin)) break;
  }
  for (size_t i = first; i < end; ++i) {
    NewLine(kept_[i].begin, std::exchange(gap, Gap::kAsWritten));
    Write(i);
  }
  return gap;
}

void Comments::WriteBeside(uint32_t offset) {
  for (size_t i = FirstFrom(offset); i < kept_.size() && !is_written_[i]; offset = kept_[i++].end) {
    if (Between(offset, kept_[i].begin).find_first_not_of(" \t;,") != text_.npos) return;
    out_ << " ";
    Write(i);
  }
}

bool Comments::HasAnyWithin(Span span) const { return FirstFrom(span.begin) < FirstFrom(span.end); }

void Comments::WriteWithin(Span span) {
  for (size_t i = FirstFrom(span.begin); i < kept_.size() && kept_[i].end <= span.end; ++i) {
    if (is_written_[i]) continue;
    out_.NewLine();
    Write(i);
  }
}

uint32_t Comments::StartOfKeywords(uint32_t offset) const {
  if (kept_.empty() || offset > text_.size()) return offset;
  for (const std::string_view keyword : {"case", "continuing", "if", "else"}) {
    const std::string_view before =
        text_.substr(0, text_.substr(0, offset).find_last_not_of(" \t") + 1);
    if (before.ends_with(keyword)) offset = static_cast<uint32_t>(before.size() - keyword.size());
  }
  return offset;
}

}  // namespace sheen::writer
