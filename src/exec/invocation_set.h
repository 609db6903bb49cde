#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "src/exec/code.h"
#include "src/exec/four_words.h"

namespace sheen::exec {

using resolver::kBatchBlock;

// Some of a workgroup's invocations.
class InvocationSet {
 public:
  bool empty() const { return count_ == 0; }
  // Every member is among the `width` invocations from `begin` on. Both are whole blocks.
  uint32_t begin() const { return begin_; }
  uint32_t width() const { return end_ - begin_; }
  bool is_dense() const { return count_ == width(); }
  // From `begin` on: all ones for a member, and zero for any other.
  const Word* flags() const { return flags_.data() + begin_; }
  bool Has(uint32_t invocation) const { return invocation < end_ && flags_[invocation] != 0; }

  void Clear() { count_ = 0; }
  void Fill(uint32_t count) {
    begin_ = 0;
    end_ = static_cast<uint32_t>(sem::RoundUp(kBatchBlock, count_ = count));
    flags_.assign(end_, 0);
    std::fill_n(flags_.begin(), count, ~Word{0});
  }

  void MoveAllTo(InvocationSet& other) {
    if (empty()) return;
    if (other.empty()) return std::swap(*this, other);
    const Word* members = flags();
    Word* others = other.flags_.data() + begin_;
    for (uint32_t i = 0, size = width(); i < size; i += 4)
      StoreFour(others + i, LoadFour(others + i) | LoadFour(members + i));
    other.Widen(*this, std::exchange(count_, 0));
  }

  // Moves each member whose condition is not `wanted`. `conditions` starts at `begin`.
  void Keep(const Word* conditions, bool wanted, InvocationSet& other) {
    const Word kept_value = wanted ? 1 : 0;
    Word* members = flags_.data() + begin_;
    const uint32_t size = width();
    const auto leaves = [=](uint32_t i) {
      return LoadFour(members + i) & (LoadFour(conditions + i) ^ kept_value);
    };
    FourWords counts = {};
    for (uint32_t i = 0; i < size; i += 4) counts += leaves(i);
    const uint32_t leaving = SumOf(counts);
    if (leaving == 0) return;
    if (leaving == count_) return MoveAllTo(other);

    if (other.empty()) {
      other.flags_.assign(flags_.size(), 0);
      other.begin_ = other.end_ = begin_;
    }
    Word* others = other.flags_.data() + begin_;
    for (uint32_t i = 0; i < size; i += 4) {
      const FourWords moved = -leaves(i);
      StoreFour(others + i, LoadFour(others + i) | moved);
      StoreFour(members + i, LoadFour(members + i) & ~moved);
    }
    other.Widen(*this, leaving);
    count_ -= leaving;
    while (IsBlockEmpty(begin_)) begin_ += kBatchBlock;
    while (IsBlockEmpty(end_ - kBatchBlock)) end_ -= kBatchBlock;
  }

 private:
  void Widen(const InvocationSet& source, uint32_t new_members) {
    begin_ = std::min(begin_, source.begin_);
    end_ = std::max(end_, source.end_);
    count_ += new_members;
  }
  bool IsBlockEmpty(uint32_t first) const {
    static_assert(kBatchBlock == 8);
    return BitsInAny(LoadFour(&flags_[first]) | LoadFour(&flags_[first + 4])) == 0;
  }

  std::vector<Word> flags_;  // Meaningless if the set is empty.
  uint32_t count_ = 0;
  uint32_t begin_ = 0;
  uint32_t end_ = 0;
};

}  // namespace sheen::exec
