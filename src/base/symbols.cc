#include "src/base/symbols.h"

#include <string>

namespace sheen {
namespace {

constexpr size_t kSlotsPerName = 4;

}  // namespace

SymbolTable::SymbolTable(const SymbolTable* parent)
    : parent_(parent), first_index_(parent != nullptr ? parent->size() : 0) {
  Reserve(1);
}

void SymbolTable::Reserve(size_t count) {
  const size_t slot_count = std::bit_ceil(count * kSlotsPerName);
  if (slot_count <= slots_.size()) return;
  entries_.reserve(slot_count / kSlotsPerName);
  slots_.assign(slot_count, 0);
  shift_ = 64 - std::countr_zero(slot_count);
  for (uint32_t position = 0; position < entries_.size(); ++position) {
    Place(KeyOf(entries_[position].name).hash, position);
  }
}

Symbol SymbolTable::Find(std::string_view name) const {
  if (name.find('\0') != std::string_view::npos) return {};
  const std::string padded = std::string(name).append(kPrefixBytes, '\0');
  const Key key = KeyOf({padded.data(), name.size()});
  const Symbol symbol = Lookup(key, name);
  return symbol || parent_ == nullptr ? symbol : parent_->Lookup(key, name);
}

Symbol SymbolTable::Insert(std::string_view name) {
  const Key key = KeyOf(name);
  if (parent_ != nullptr) {
    if (const Symbol inherited = parent_->Lookup(key, name)) return inherited;
  }
  if (entries_.size() * kSlotsPerName == slots_.size()) Reserve(entries_.size() * 4);
  entries_.push_back({{key.prefix[0], key.prefix[1]}, name});
  Place(key.hash, static_cast<uint32_t>(entries_.size() - 1));
  return Symbol(size() - 1);
}

void SymbolTable::Place(uint64_t hash, uint32_t position) {
  size_t slot = hash >> shift_;
  while (slots_[slot] != 0) slot = NextSlot(slot);
  slots_[slot] = position + 1;
}

}  // namespace sheen
