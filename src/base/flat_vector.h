#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace sheen {

// A vector of plain records for the hottest loops. Unlike std::vector's, its append is always
// inlined, as growing is kept out of line.
template <typename T>
class FlatVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  FlatVector() = default;
  FlatVector(FlatVector&& other) noexcept
      : begin_(std::exchange(other.begin_, nullptr)),
        end_(std::exchange(other.end_, nullptr)),
        limit_(std::exchange(other.limit_, nullptr)) {}
  FlatVector& operator=(FlatVector&&) = delete;
  ~FlatVector() { ::operator delete(begin_); }

  T* data() { return begin_; }
  const T* data() const { return begin_; }
  T* begin() { return begin_; }
  T* end() { return end_; }
  const T* begin() const { return begin_; }
  const T* end() const { return end_; }
  size_t size() const { return static_cast<size_t>(end_ - begin_); }
  bool empty() const { return begin_ == end_; }
  T& operator[](size_t index) { return begin_[index]; }
  const T& operator[](size_t index) const { return begin_[index]; }
  T& back() { return end_[-1]; }
  const T& back() const { return end_[-1]; }

  [[gnu::always_inline]] void push_back(T item) {
    if (end_ == limit_) [[unlikely]] {
      Grow();
    }
    std::construct_at(end_++, item);
  }
  void pop_back() { --end_; }
  void clear() { end_ = begin_; }
  // Keeps the first `count` items, of which there are at least that many.
  void truncate(size_t count) { end_ = begin_ + count; }

  void reserve(size_t capacity) {
    if (capacity <= static_cast<size_t>(limit_ - begin_)) return;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
    T* storage = static_cast<T*>(::operator new(capacity * sizeof(T)));
    end_ = std::uninitialized_copy(begin_, end_, storage);
    ::operator delete(std::exchange(begin_, storage));
    limit_ = storage + capacity;
  }

 private:
  [[gnu::noinline]] void Grow() { reserve(std::max<size_t>(size() * 2, 16)); }

  T* begin_ = nullptr;
  T* end_ = nullptr;
  T* limit_ = nullptr;
};

}  // namespace sheen
