#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace sheen {

// A bump allocator. Objects live as long as the arena, never move, and are never destroyed.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  template <typename T, typename... Args>
  T* New(Args&&... args) {
    return ::new (Allocate<T>(1)) T{std::forward<Args>(args)...};
  }

  // The elements are value-initialised.
  template <typename T>
  std::span<T> NewArray(size_t count) {
    T* items = Allocate<T>(count);
    std::uninitialized_value_construct_n(items, count);
    return {items, count};
  }

  template <typename T>
  std::span<T> Copy(std::span<const T> source) {
    T* items = Allocate<T>(source.size());
    std::uninitialized_copy(source.begin(), source.end(), items);
    return {items, source.size()};
  }

  std::string_view CopyText(std::string_view text) {
    return {Copy<char>(text).data(), text.size()};
  }

 private:
  static constexpr size_t kAlignment = 8;

  struct Block {
    Block* previous;
  };

  template <typename T>
  T* Allocate(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
    const size_t size = (count * sizeof(T) + kAlignment - 1) & ~(kAlignment - 1);
    if (size > static_cast<size_t>(limit_ - next_)) [[unlikely]] {
      AddBlock(size);
    }
    return reinterpret_cast<T*>(std::exchange(next_, next_ + size));
  }

  void AddBlock(size_t least_size);

  std::byte* next_ = nullptr;
  std::byte* limit_ = nullptr;
  Block* last_block_ = nullptr;
  size_t block_size_ = 4096;
};

}  // namespace sheen
