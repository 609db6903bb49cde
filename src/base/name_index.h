#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sheen {

// A hash table built at compile time, from a name to its position in a list.
template <size_t kCount>
class NameIndex {
 public:
  consteval explicit NameIndex(const std::array<std::string_view, kCount>& names) : names_(names) {
    for (size_t position = 0; position < kCount; ++position) {
      size_t slot = FirstSlot(names[position]);
      while (slots_[slot] != 0) slot = (slot + 1) % kSlots;
      slots_[slot] = static_cast<uint16_t>(position + 1);
    }
  }

  // `Position` may be an enumeration whose enumerators are in the order of the names.
  template <typename Position = size_t>
  constexpr std::optional<Position> Find(std::string_view name) const {
    for (size_t slot = FirstSlot(name); slots_[slot] != 0; slot = (slot + 1) % kSlots) {
      if (names_[slots_[slot] - 1] == name) return static_cast<Position>(slots_[slot] - 1);
    }
    return std::nullopt;
  }

  template <typename Position>
  constexpr std::string_view operator[](Position position) const {
    return names_[static_cast<size_t>(position)];
  }
  constexpr const std::array<std::string_view, kCount>& names() const { return names_; }

 private:
  static constexpr size_t kSlots = std::bit_ceil(kCount * 4);

  // A few bytes tell WGSL's names apart well enough, and need no loop.
  static constexpr size_t FirstSlot(std::string_view name) {
    if (name.empty()) return 0;
    const size_t size = name.size();
    const auto byte = [&](size_t at) { return uint64_t{static_cast<uint8_t>(name[at])}; };
    const uint64_t sample = byte(0) | byte(size / 2) << 8 | byte(size - 1) << 16 |
                            byte((size - 1) * 3 / 4) << 24 | uint64_t{size} << 32;
    return (sample * 0x9e3779b97f4a7c15) >> (64 - std::countr_zero(kSlots));
  }

  std::array<std::string_view, kCount> names_;
  std::array<uint16_t, kSlots> slots_{};
};

template <typename... Names>
consteval auto IndexNames(Names... names) {
  return NameIndex<sizeof...(Names)>({std::string_view(names)...});
}

}  // namespace sheen
