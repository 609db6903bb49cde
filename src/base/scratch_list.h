#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "src/base/arena.h"

namespace sheen {

// A list under construction. Lists that nest share one vector, so building one allocates nothing.
template <typename T>
class ScratchList {
 public:
  explicit ScratchList(std::vector<T>& storage) : storage_(storage), start_(storage.size()) {}
  ScratchList(const ScratchList&) = delete;
  ScratchList& operator=(const ScratchList&) = delete;
  ~ScratchList() { storage_.resize(start_); }

  void Add(const T& item) { storage_.push_back(item); }
  std::span<const T> items() const { return std::span<const T>(storage_).subspan(start_); }
  std::span<const T> CopyTo(Arena& arena) const { return arena.Copy(items()); }

 private:
  std::vector<T>& storage_;
  size_t start_;
};

}  // namespace sheen
