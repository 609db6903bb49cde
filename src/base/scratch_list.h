#pragma once

#include <cstddef>
#include <span>

#include "src/base/arena.h"
#include "src/base/flat_vector.h"

namespace sheen {

// A list under construction. Lists that nest share one vector, so building one allocates nothing.
template <typename T>
class ScratchList {
 public:
  explicit ScratchList(FlatVector<T>& storage) : storage_(storage), start_(storage.size()) {}
  ScratchList(const ScratchList&) = delete;
  ScratchList& operator=(const ScratchList&) = delete;
  ~ScratchList() { storage_.truncate(start_); }

  void Add(const T& item) { storage_.push_back(item); }
  std::span<const T> items() const { return {storage_.begin() + start_, storage_.end()}; }
  std::span<const T> CopyTo(Arena& arena) const { return arena.Copy(items()); }

 private:
  FlatVector<T>& storage_;
  size_t start_;
};

}  // namespace sheen
