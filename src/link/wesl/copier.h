#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "src/link/context.h"

namespace sheen::link::wesl {

// Copies a file into the linked text from start to end, but for the changes that it is told of, in
// order. What is cut leaves no empty line behind, and no cut loses a licence.
class Copier {
 public:
  Copier(Context& context, const Reading& reading, std::span<const Span> licences)
      : context_(context), reading_(reading), text_(reading.file->text()), licences_(licences) {}

  void Cut(Span span);
  // Does nothing if that is the text already.
  void Replace(Span span, std::string_view text);
  // So that the caller can add text of its own there.
  void CopyTo(uint32_t offset);
  // Copies the rest, and ends the line.
  void Finish();

 private:
  void FinishCut();
  void KeepLicencesBefore(uint32_t end);
  void EndLine();
  uint32_t SkipSpaces(uint32_t offset) const;
  // The length of the line break at `offset`, or zero.
  uint32_t BreakAt(uint32_t offset) const;

  Context& context_;
  const Reading reading_;
  const std::string_view text_;
  std::span<const Span> licences_;  // Those that are still to come.
  uint32_t done_ = 0;
  std::optional<Span> cut_;  // It may yet grow.
};

}  // namespace sheen::link::wesl
