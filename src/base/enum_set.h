#pragma once

#include <cstdint>
#include <initializer_list>

namespace sheen {

// A set of enumerators, one bit each.
template <typename Enum, typename Bits = uint32_t>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (Enum member : members) Add(member);
  }

  constexpr bool Has(Enum member) const { return (bits_ & Bit(member)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr Bits bits() const { return bits_; }
  constexpr void Add(Enum member) { bits_ |= Bit(member); }

  constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
  constexpr EnumSet operator|(EnumSet other) const { return FromBits(bits_ | other.bits_); }
  constexpr EnumSet operator&(EnumSet other) const { return FromBits(bits_ & other.bits_); }
  constexpr EnumSet operator-(EnumSet other) const { return FromBits(bits_ & ~other.bits_); }
  constexpr bool operator==(const EnumSet&) const = default;

 private:
  static constexpr Bits Bit(Enum member) {
    return static_cast<Bits>(Bits{1} << static_cast<unsigned>(member));
  }
  static constexpr EnumSet FromBits(uint64_t bits) {
    EnumSet set;
    set.bits_ = static_cast<Bits>(bits);
    return set;
  }

  Bits bits_ = 0;
};

}  // namespace sheen
