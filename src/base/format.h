#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace sheen {

// A type can appear in a message by declaring its own ToText beside itself.
inline std::string_view ToText(std::string_view text) { return text; }
template <std::integral Integer>
std::string ToText(Integer number) {
  return std::to_string(number);
}

namespace internal {
std::string Substitute(std::string_view pattern, std::initializer_list<std::string_view> args);
}

// Replaces $0 to $9 in `pattern`, which is never user text, with the arguments.
template <typename... Args>
std::string Format(std::string_view pattern, const Args&... args) {
  return internal::Substitute(pattern, {std::string_view(ToText(args))...});
}

// The items, each put in for the $0 of `pattern`, between commas. Those after `most` are left out.
template <typename Items>
std::string ListOf(const Items& items, std::string_view pattern = "$0", size_t most = SIZE_MAX) {
  std::string list;
  for (const auto& item : items) {
    if (most-- == 0) return list + ", ...";
    list += (list.empty() ? "" : ", ") + Format(pattern, item);
  }
  return list;
}

// "1 argument", "2 arguments".
std::string CountOf(uint64_t count, std::string_view noun);

// Source text to quote in a message, or "..." if it is long or has several lines.
inline std::string_view Quotable(std::string_view text) {
  constexpr size_t kLongest = 40;
  return text.size() <= kLongest && text.find('\n') == std::string_view::npos ? text : "...";
}

}  // namespace sheen
