#include "src/base/format.h"

#include <cassert>

namespace sheen {

std::string internal::Substitute(std::string_view pattern,
                                 std::initializer_list<std::string_view> args) {
  std::string text;
  for (size_t mark; (mark = pattern.find('$')) != std::string_view::npos;) {
    const auto position = static_cast<size_t>(pattern[mark + 1] - '0');
    assert(position < args.size());
    text.append(pattern.substr(0, mark)).append(args.begin()[position]);
    pattern.remove_prefix(mark + 2);
  }
  return std::move(text.append(pattern));
}

std::string CountOf(uint64_t count, std::string_view noun) {
  return Format("$0 $1$2", count, noun, count == 1 ? "" : "s");
}

}  // namespace sheen
