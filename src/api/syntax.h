#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "sheen/diagnostic.h"
#include "src/ast/tree.h"
#include "src/base/warnings.h"

namespace sheen::api {

// A syntax tree, and the lines and columns of its own texts.
class Syntax {
 public:
  Syntax() = default;
  // For an expression in the scope of `module`.
  explicit Syntax(std::shared_ptr<const Syntax> module);

  // This, or the module's if `offset` lies in one of the module's texts.
  const Syntax& OwnerOf(uint32_t offset) const { return offset < first_offset_ ? *module_ : *this; }
  Position PositionOf(uint32_t offset) const;
  // The offset of the character at `position` in the first text, if there is one.
  std::optional<uint32_t> OffsetOf(Position position) const;

  ast::Tree tree;
  // The bytes of a byte order mark that the first text was given without.
  uint32_t skipped_bytes = 0;
  diag::WarningPolicy warning_policy;  // For everything that is done with the module.

 private:
  struct Cursor {
    // Steps over a character or a line break.
    void Advance(const Source& source);

    uint32_t offset;
    Position position;
  };

  // Cursors at short intervals, so that no search scans far, however long the lines are.
  const std::vector<Cursor>& milestones() const;

  std::shared_ptr<const Syntax> module_;
  uint32_t first_offset_ = 0;
  mutable std::once_flag milestones_once_;
  mutable std::vector<Cursor> milestones_;
};

}  // namespace sheen::api
