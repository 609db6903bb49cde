#include "src/base/arena.h"

#include <algorithm>

namespace sheen {

Arena::~Arena() {
  while (last_block_ != nullptr) {
    ::operator delete(std::exchange(last_block_, last_block_->previous));
  }
}

void Arena::AddBlock(size_t least_size) {
  constexpr size_t kLargestUsualBlock = 64 << 10;
  block_size_ = std::min(block_size_ * 2, kLargestUsualBlock);
  const size_t size = std::max(least_size, block_size_);
  last_block_ = ::new (::operator new(sizeof(Block) + size)) Block{last_block_};
  next_ = reinterpret_cast<std::byte*>(last_block_ + 1);
  limit_ = next_ + size;
}

}  // namespace sheen
