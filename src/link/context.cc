#include "src/link/context.h"

#include <utility>

#include "src/base/limits.h"
#include "src/link/file_cache.h"

namespace sheen::link {

static_assert(uint64_t{Origins::kFirstOffset} + limits::kProjectBytes + limits::kSourceBytes + 2 <
              UINT32_MAX);

Context::Context(FileCache& cache, const LinkOptions& options, Origins& origins,
                 diag::List& diagnostics)
    : cache_(cache), options_(options), origins_(origins), diagnostics_(diagnostics) {
  conditions_.reserve(options.conditions.size());
  for (const Condition& condition : options.conditions) conditions_[condition.name] = {&condition};
}

Lookup Context::Load(std::string_view path, Span cause) {
  if (stopped_) return {nullptr, true};
  const FileCache::Answer& answer = cache_.Load(path);
  if (answer.why_unreadable) {
    diagnostics_.Error("unreadable-file"_code, cause, "cannot read '$0': $1", path,
                       *answer.why_unreadable);
  }
  if (answer.file != nullptr && loaded_.insert(answer.file.get()).second) {
    files_.push_back(answer.file);
  }
  return {answer.file, answer.why_unreadable.has_value()};
}

Reading Context::Read(FilePtr file, ReadReason reason, Span cause) {
  if (!stopped_ && ++reading_count_ > limits::kProjectFiles) {
    diagnostics_.Error("too-large"_code, cause,
                       "more files are imported or included than the limit of $0",
                       limits::kProjectFiles);
    Stop();
  }
  if (!stopped_ && origins_.bytes_read() + file->text().size() > limits::kProjectBytes) {
    diagnostics_.Error("too-large"_code, cause,
                       "the files that are imported or included add up to more than the limit of "
                       "$0 MiB",
                       limits::kProjectBytes >> 20);
    Stop();
  }
  // Past a limit nothing more is reported or written, so the spans need not be told apart.
  if (stopped_) return {file.get(), Origins::kFirstOffset, reason, cause};
  return origins_.AddReading(std::move(file), reason, cause);
}

void Context::Report(const Reading& reading, const std::vector<diag::Diagnostic>& diagnostics) {
  if (stopped_) return;
  for (diag::Diagnostic diagnostic : diagnostics) {
    diagnostic.span = reading(diagnostic.span);
    for (diag::Note& note : diagnostic.notes) {
      if (note.span) note.span = reading(*note.span);
    }
    for (diag::Fix& fix : diagnostic.fixes) {
      for (diag::Edit& edit : fix.edits) edit.span = reading(edit.span);
    }
    diagnostics_.Add(diagnostic.severity, diagnostic.code, diagnostic.span, {}) =
        std::move(diagnostic);
  }
}

const Condition* Context::FindCondition(std::string_view name) {
  const auto found = conditions_.find(name);
  if (found == conditions_.end()) return nullptr;
  found->second.was_asked_for = true;
  return found->second.condition;
}

Span Context::ValueOf(const Condition& condition) {
  std::optional<Span>& value = conditions_.at(condition.name).value;
  if (!value) {
    const std::string name = Format("<-D$0>", condition.name);
    const std::string text = condition.value.value_or("1").substr(0, limits::kSourceBytes);
    const auto file = std::make_shared<File>(name, text, name);
    const Reading reading = Read(file, ReadReason::kGiven, {});
    value = reading(stopped_ ? Span() : file->source().span());
  }
  return *value;
}

void Context::Copy(const Reading& reading, Span local) {
  Copy(reading.file->text().substr(local.begin, local.length()), reading(local), {});
}

void Context::Copy(Span origin, ExpansionId expansion) {
  if (!stopped_) Copy(origins_.Text(origin), origin, expansion);
}

// Each CR LF becomes LF, so that the result does not depend on how the files were saved.
void Context::Copy(std::string_view text, Span origin, ExpansionId expansion) {
  for (size_t length; (length = text.find("\r\n")) != std::string_view::npos;) {
    const uint32_t end = origin.begin + static_cast<uint32_t>(length);
    Append(text.substr(0, length), {0, {origin.begin, end}, expansion, true});
    text.remove_prefix(length + 1);
    origin.begin = end + 1;
  }
  Append(text, {0, origin, expansion, true});
}

void Context::Replace(Span origin, std::string_view text, ExpansionId expansion) {
  Append(text, {0, origin, expansion, false});
}

void Context::Write(std::string_view text) {
  Append(text, {0, {last_origin_end_, last_origin_end_}, {}, false});
}

void Context::Append(std::string_view text, Piece piece) {
  if (stopped_ || text.empty()) return;
  const Span shown = piece.expansion ? origins_[piece.expansion].use : piece.origin;
  if (text_.size() + text.size() > limits::kSourceBytes) {
    diagnostics_.Error("too-large"_code, shown,
                       "the linked text is longer than the limit of $0 MiB",
                       limits::kSourceBytes >> 20);
    return Stop();
  }
  piece.begin = static_cast<uint32_t>(text_.size());
  origins_.AddPiece(piece);
  text_ += text;
  last_origin_end_ = shown.end;
}

}  // namespace sheen::link
