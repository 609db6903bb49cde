#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "src/base/source.h"
#include "src/spirv/code.h"
#include "src/spirv/write.h"

namespace sheen::spirv {

// Says which line of which file the instructions come from.
class Lines {
 public:
  Lines(Code& code, const Locator& locate) : code_(code), locate_(locate) {}

  // Of the instructions that follow in the open block. Does nothing without a locator.
  void Mark(Span span) {
    if (locate_ && code_.is_open()) Mark(locate_(span.begin));
  }

 private:
  void Mark(const SourceLine& line);

  Code& code_;
  const Locator& locate_;
  std::map<std::string, Word, std::less<>> files_;
  // Of the last mark, which lasts to the end of its block.
  Word block_ = 0;
  Word file_ = 0;
  uint32_t line_ = 0;
};

}  // namespace sheen::spirv
