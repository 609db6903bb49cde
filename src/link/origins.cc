#include "src/link/origins.h"

#include <algorithm>
#include <cassert>
#include <unordered_map>
#include <utility>

#include "src/base/lines.h"
#include "src/link/lexemes.h"
#include "src/link/paths.h"

namespace sheen::link {
namespace {

// The part of a piece's origin that gave the part of `span` within the piece.
Span OriginOf(const Piece& piece, Span span) {
  if (!piece.is_copy) return piece.origin;
  const auto moved = [&](uint32_t offset) {
    return piece.origin.begin +
           std::min(std::max(offset, piece.begin) - piece.begin, piece.origin.length());
  };
  return {moved(span.begin), moved(span.end)};
}

uint32_t LastByteOf(Span span) { return span.end - (span.length() > 0 ? 1 : 0); }

}  // namespace

Reading Origins::AddReading(FilePtr file, ReadReason reason, Span cause) {
  const Reading reading{file.get(), next_offset_, reason, cause};
  // The gap keeps the end of one file apart from the start of the next.
  next_offset_ += static_cast<uint32_t>(file->text().size()) + 1;
  readings_.push_back({reading, std::move(file), {}});
  return reading;
}

ExpansionId Origins::AddExpansion(const Expansion& expansion) {
  expansions_.push_back(expansion);
  return ExpansionId(static_cast<uint32_t>(expansions_.size() - 1));
}

void Origins::AddPiece(const Piece& piece) {
  assert(IsFileSpan(piece.origin));
  Piece* const last = pieces_.empty() ? nullptr : &pieces_.back();
  if (last != nullptr && last->is_copy && piece.is_copy && last->expansion == piece.expansion &&
      last->origin.end == piece.origin.begin) {
    last->origin.end = piece.origin.end;
  } else {
    pieces_.push_back(piece);
  }
}

void Origins::AddLineMark(LineMark mark) {
  readings_[&Find(mark.offset) - readings_.data()].marks.push_back(std::move(mark));
}

void Origins::AddRename(std::string_view linked, std::string_view written, std::string_view full) {
  written_names_[std::string(linked)] = {std::string(written), std::string(full)};
}

void Origins::AddRootName(std::string_view written, std::string_view linked) {
  if (written != linked) root_names_[std::string(written)] = linked;
}

std::string_view Origins::LinkedNameOf(std::string_view written) const {
  const auto found = root_names_.find(std::string(written));
  return found != root_names_.end() ? found->second : written;
}

std::string_view Origins::WrittenNameOf(std::string_view linked) const {
  if (written_names_.empty()) return linked;
  const auto found = written_names_.find(std::string(linked));
  return found != written_names_.end() ? found->second.alone : linked;
}

const Origins::Entry& Origins::Find(uint32_t file_offset) const {
  assert(file_offset >= kFirstOffset);
  const auto base = [](const Entry& entry) { return entry.reading.base; };
  return *(std::ranges::upper_bound(readings_, file_offset, {}, base) - 1);
}

const LineMark* Origins::MarkAt(uint32_t file_offset) const {
  const std::vector<LineMark>& marks = Find(file_offset).marks;
  const auto after = std::ranges::upper_bound(marks, file_offset, {}, &LineMark::offset);
  return after == marks.begin() ? nullptr : &*(after - 1);
}

std::string_view Origins::Text(Span file_span) const {
  const Reading& reading = ReadingAt(file_span.begin);
  return reading.file->text().substr(file_span.begin - reading.base, file_span.length());
}

const Piece& Origins::PieceAt(uint32_t offset) const {
  static constexpr Piece kStartOfRoot{0, {kFirstOffset, kFirstOffset}, {}};
  const auto after = std::ranges::upper_bound(pieces_, offset, {}, &Piece::begin);
  return after == pieces_.begin() ? kStartOfRoot : *(after - 1);
}

Span Origins::Shown(const Piece& piece, Span span) const {
  return piece.expansion ? (*this)[piece.expansion].use : OriginOf(piece, span);
}

Span Origins::Shown(Span span) const {
  const Span first = Shown(PieceAt(span.begin), span);
  const Span last = Shown(PieceAt(LastByteOf(span)), span);
  if (&Find(first.begin) != &Find(last.begin)) return first;
  return {std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

std::optional<Span> Origins::Editable(Span span) const {
  if (span == Span()) return root()({directives_offset_, directives_offset_});
  const Piece& first = PieceAt(span.begin);
  const Piece& last = PieceAt(LastByteOf(span));
  if (span.length() == 0 && span.begin == first.begin && !first.expansion &&
      first.origin.length() > 0) {
    return Span{first.origin.begin, first.origin.begin};
  }
  for (const Piece* piece = &first; piece <= &last; ++piece) {
    // A fix may quote the text that it replaces, so that must be the author's own.
    if (piece->expansion || !piece->is_copy) return std::nullopt;
    if (piece == &first) continue;
    // Only the carriage return of a line break may have been left out.
    const Span gap = {piece[-1].origin.end, piece->origin.begin};
    if (gap.length() > 1 || (gap.length() == 1 && Text(gap) != "\r")) return std::nullopt;
  }
  return Shown(span);
}

Span Origins::Written(Span span) const {
  const Piece& piece = PieceAt(span.begin);
  Span written = OriginOf(piece, span);
  if (piece.is_copy) return written;
  const std::string_view text = Text(piece.origin);
  ForEachWord(text, [&](std::string_view word) {
    written.begin = piece.origin.begin + static_cast<uint32_t>(word.data() - text.data());
  });
  return written;
}

std::pair<ExpansionId, Span> Origins::ExpansionOf(Span span) const {
  const Piece& first = PieceAt(span.begin);
  const Piece& last = PieceAt(LastByteOf(span));
  const Piece& piece = first.expansion ? first : last;
  Span origin = OriginOf(piece, span);
  if (last.expansion == piece.expansion && last.origin.begin > origin.begin &&
      &Find(last.origin.begin) == &Find(origin.begin)) {
    origin.end = OriginOf(last, span).end;
  }
  return {piece.expansion, origin};
}

std::vector<uint32_t> Origins::ConditionalOffsets() const {
  std::vector<uint32_t> branches = branches_;
  std::ranges::sort(branches);
  std::vector<uint32_t> offsets;
  uint32_t previous = kFirstOffset;  // Where the last piece that is in a file starts.
  for (const Piece& piece : pieces_) {
    if (piece.expansion) offsets.push_back(piece.begin);
    if (piece.expansion || piece.origin.length() == 0) continue;
    const auto branch = std::ranges::lower_bound(branches, previous);
    if (branch != branches.end() && *branch < piece.origin.begin) offsets.push_back(piece.begin);
    previous = piece.origin.begin;
  }
  return offsets;
}

std::optional<uint32_t> Origins::LinkedOffset(std::string_view path, uint32_t line,
                                              uint32_t column) const {
  const File* const file = FindFile(path);
  const auto found = file != nullptr ? file->source().lines().OffsetOf(line, column) : std::nullopt;
  if (!found) return std::nullopt;
  const uint32_t offset = *found;
  const auto holds = [&](Span file_span) {
    const Reading& reading = ReadingAt(file_span.begin);
    return reading.file == file && file_span.contains(reading.base + offset);
  };
  for (const Piece& piece : pieces_) {
    if (!holds(piece.origin)) continue;
    const uint32_t base = ReadingAt(piece.origin.begin).base;
    return piece.begin + (piece.is_copy ? base + offset - piece.origin.begin : 0);
  }
  // The name of a macro stands for the start of what it gave.
  for (const Piece& piece : pieces_) {
    if (piece.expansion && holds((*this)[piece.expansion].use)) return piece.begin;
  }
  return std::nullopt;
}

std::optional<uint32_t> Origins::NearestLinkedOffset(std::string_view path, uint32_t offset) const {
  std::optional<uint32_t> nearest;
  uint32_t least_distance = UINT32_MAX;
  for (const Piece& piece : pieces_) {
    const Reading& reading = ReadingAt(piece.origin.begin);
    const File& file = *reading.file;
    if (piece.origin.length() == 0 || file.path() != path) continue;
    const auto local = static_cast<uint32_t>(
        std::min<size_t>(offset - std::min(offset, file.skipped_bytes()), file.text().size()));
    const uint32_t wanted = reading.base + local;
    if (piece.origin.contains(wanted)) {
      return piece.begin + (piece.is_copy ? wanted - piece.origin.begin : 0);
    }
    if (piece.expansion || wanted < piece.origin.end) continue;
    if (wanted - piece.origin.end >= least_distance) continue;
    least_distance = wanted - piece.origin.end;
    nearest = piece.begin + (piece.is_copy ? piece.origin.length() : 0);
  }
  return nearest;
}

size_t Origins::CountReadings(std::string_view path) const {
  return std::ranges::count(readings_, path,
                            [](const Entry& entry) { return entry.reading.file->path(); });
}

const File* Origins::FindFile(std::string_view path) const {
  const std::string wanted = JoinPath("", path);
  const File* found = nullptr;
  bool is_ambiguous = false;
  for (const Entry& entry : readings_) {
    const File* file = entry.reading.file;
    if (file->path() == wanted || file->identity() == wanted) return file;
    if (!EndsInPath(file->path(), wanted)) continue;
    is_ambiguous |= found != nullptr && found != file;
    found = file;
  }
  return is_ambiguous ? nullptr : found;
}

std::string Origins::WithWrittenNames(std::string message) const {
  if (written_names_.empty()) return message;
  const Source padded("", message, 0);
  const std::string_view text = padded.text();
  message.clear();
  // By written name, the linked one that it stands for here. Empty if there are several.
  std::unordered_map<std::string_view, std::string_view> meanings;
  ForEachWord(text, [&](std::string_view word) {
    std::string_view& meaning = meanings.emplace(WrittenNameOf(word), word).first->second;
    if (meaning != word) meaning = {};
  });
  const char* copied = text.data();
  ForEachWord(text, [&](std::string_view word) {
    const auto found = written_names_.find(std::string(word));
    if (found == written_names_.end()) return;
    const auto& [alone, full] = found->second;
    message.append(copied, static_cast<size_t>(word.data() - copied))
        .append(meanings[alone].empty() ? full : alone);
    copied = word.data() + word.size();
  });
  return message.append(copied, text.data() + text.size());
}

}  // namespace sheen::link
