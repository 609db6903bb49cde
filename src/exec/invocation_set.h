#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "src/exec/code.h"

namespace sheen::exec {

using resolver::kBatchBlock;

// `count`, which is a multiple of kBatchBlock, in a form from which GCC can tell so. At -O2 it
// vectorises no other loop.
constexpr size_t WholeBlocks(size_t count) { return count / kBatchBlock * kBatchBlock; }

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
    for (uint32_t i = begin_; i < end_; ++i) other.flags_[i] |= flags_[i];
    other.Widen(*this, std::exchange(count_, 0));
  }

  // Moves each member whose condition is not `wanted`. `conditions` starts at `begin`.
  void Keep(const Word* conditions, bool wanted, InvocationSet& other) {
    const Word kept_value = wanted ? 1 : 0;
    const Word* members = flags();
    const size_t size = WholeBlocks(width());
    uint32_t leaving = 0;
    for (size_t i = 0; i < size; ++i) leaving += members[i] & (conditions[i] ^ kept_value);
    if (leaving == 0) return;
    if (leaving == count_) return MoveAllTo(other);

    if (other.empty()) {
      other.flags_.assign(flags_.size(), 0);
      other.begin_ = other.end_ = begin_;
    }
    Split(flags_.data() + begin_, other.flags_.data() + begin_, conditions, kept_value, size);
    other.Widen(*this, leaving);
    count_ -= leaving;
    while (IsBlockEmpty(begin_)) begin_ += kBatchBlock;
    while (IsBlockEmpty(end_ - kBatchBlock)) end_ -= kBatchBlock;
  }

 private:
  static void Split(Word* __restrict members, Word* __restrict others,
                    const Word* __restrict conditions, Word kept_value, size_t size) {
    for (size_t i = 0; i < WholeBlocks(size); ++i) {
      const Word leaves = members[i] & -(conditions[i] ^ kept_value);
      others[i] |= leaves;
      members[i] &= ~leaves;
    }
  }
  void Widen(const InvocationSet& source, uint32_t new_members) {
    begin_ = std::min(begin_, source.begin_);
    end_ = std::max(end_, source.end_);
    count_ += new_members;
  }
  bool IsBlockEmpty(uint32_t first) const {
    Word any = 0;
    for (uint32_t i = 0; i < kBatchBlock; ++i) any |= flags_[first + i];
    return any == 0;
  }

  std::vector<Word> flags_;  // Meaningless if the set is empty.
  uint32_t count_ = 0;
  uint32_t begin_ = 0;
  uint32_t end_ = 0;
};

}  // namespace sheen::exec
