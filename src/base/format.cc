#include "src/base/format.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "absl/strings/string_view.h"
#include "absl/strings/substitute.h"

namespace sheen {

std::string internal::Substitute(std::string_view pattern,
                                 std::initializer_list<std::string_view> args) {
  // Abseil can be built with a string_view of its own.
  const auto view = [](std::string_view text) {
    return absl::string_view(text.data(), text.size());
  };
  std::array<absl::string_view, 10> views;
  std::transform(args.begin(), args.end(), views.begin(), view);
  return std::apply([&](auto... all) { return absl::Substitute(view(pattern), all...); }, views);
}

std::string CountOf(uint64_t count, std::string_view noun) {
  return Format("$0 $1$2", count, noun, count == 1 ? "" : "s");
}

}  // namespace sheen
