#include "src/base/licence.h"

#include <algorithm>
#include <cstddef>

namespace sheen {
namespace {

// `word` is in lower case.
bool StartsInAnyCase(std::string_view text, std::string_view word) {
  return std::ranges::equal(text.substr(0, word.size()), word,
                            [](char byte, char lower) { return (byte | 0x20) == lower; });
}

}  // namespace

bool IsLicenceComment(std::string_view comment) {
  if (comment.starts_with("/*!") || comment.starts_with("//!") ||
      comment.find("@preserve") != comment.npos)
    return true;
  // Each word is found by its 'c'.
  for (size_t at = 2; at < comment.size(); ++at) {
    if ((comment[at] | 0x20) != 'c') continue;
    if (StartsInAnyCase(comment.substr(at), "copyright") ||
        StartsInAnyCase(comment.substr(at - 2), "licen")) {
      return true;
    }
  }
  return false;
}

}  // namespace sheen
