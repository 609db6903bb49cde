#pragma once

#include <compare>
#include <cstdint>

namespace sheen {

// A 32-bit index that cannot be confused with an index into another table.
template <typename Tag>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(uint32_t index) : index_(index) {}

  constexpr uint32_t index() const { return index_; }
  constexpr explicit operator bool() const { return index_ != kNone; }
  constexpr Id previous() const { return Id(index_ - 1); }
  constexpr Id next() const { return Id(index_ + 1); }

  friend constexpr auto operator<=>(Id, Id) = default;

 private:
  static constexpr uint32_t kNone = ~uint32_t{0};
  uint32_t index_ = kNone;
};

// The consecutive ids in [first, limit).
template <typename IdType>
struct IdRange {
  struct Iterator {
    constexpr IdType operator*() const { return id; }
    constexpr void operator++() { id = id.next(); }
    constexpr bool operator==(const Iterator&) const = default;
    IdType id;
  };

  constexpr Iterator begin() const { return {first}; }
  constexpr Iterator end() const { return {limit}; }
  constexpr uint32_t size() const { return limit.index() - first.index(); }
  constexpr bool contains(IdType id) const { return first <= id && id < limit; }

  IdType first;
  IdType limit;
};

}  // namespace sheen
