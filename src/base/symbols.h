#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "src/base/flat_vector.h"
#include "src/base/id.h"

namespace sheen {

// An interned name. Symbols are dense, so an array indexed by one replaces a hash table.
using Symbol = Id<struct SymbolTag>;

class SymbolTable {
 public:
  // A table with a parent shares the parent's symbols and leaves the parent untouched.
  explicit SymbolTable(const SymbolTable* parent = nullptr);

  // Makes room for about `count` names.
  void Reserve(size_t count);

  // `name` lies in a Source, whose padding makes it safe to read whole words.
  [[gnu::always_inline]] Symbol Intern(std::string_view name) {
    const Symbol symbol = Lookup(KeyOf(name), name);
    return symbol ? symbol : Insert(name);
  }

  // Takes any text. Gives no symbol if the name was never interned.
  Symbol Find(std::string_view name) const;
  // Quicker, for a name that lies in a Source and a table that has no parent.
  Symbol FindPadded(std::string_view name) const { return Lookup(KeyOf(name), name); }

  std::string_view Name(Symbol symbol) const {
    const SymbolTable& owner = symbol.index() < first_index_ ? *parent_ : *this;
    return owner.entries_[symbol.index() - owner.first_index_].name;
  }
  uint32_t size() const { return first_index_ + static_cast<uint32_t>(entries_.size()); }

 private:
  static constexpr size_t kPrefixBytes = 16;

  // Nearly every name fits in the prefix, and so compares without a loop.
  struct Key {
    uint64_t prefix[2];  // Padded with zeros, which no name holds.
    uint64_t hash;
  };
  struct Entry {
    uint64_t prefix[2];
    std::string_view name;
  };

  static uint64_t LoadWord(const void* bytes) {
    uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }

  static uint64_t Mix(uint64_t hash, uint64_t word) {
    return (std::rotl(hash, 27) ^ word) * 0x9e3779b97f4a7c15;
  }

  [[gnu::always_inline]] static Key KeyOf(std::string_view name) {
    static constexpr int8_t kMasks[2 * kPrefixBytes] = {-1, -1, -1, -1, -1, -1, -1, -1,
                                                        -1, -1, -1, -1, -1, -1, -1, -1};
    const int8_t* mask = kMasks + (name.size() < kPrefixBytes ? kPrefixBytes - name.size() : 0);
    const uint64_t low = LoadWord(name.data()) & LoadWord(mask);
    const uint64_t high = LoadWord(name.data() + 8) & LoadWord(mask + 8);
    uint64_t hash = Mix(Mix(0, low), high);
    for (size_t end = name.size(); end > kPrefixBytes; end -= 8) {
      hash = Mix(hash, LoadWord(name.data() + end - 8));
    }
    return {{low, high}, hash};
  }

  // Searches this table's own names.
  [[gnu::always_inline]] Symbol Lookup(const Key& key, std::string_view name) const {
    for (size_t slot = key.hash >> shift_; slots_[slot] != 0; slot = NextSlot(slot)) {
      const Entry& entry = entries_[slots_[slot] - 1];
      if (entry.prefix[0] == key.prefix[0] && entry.prefix[1] == key.prefix[1] &&
          (name.size() < kPrefixBytes || entry.name == name)) [[likely]] {
        return Symbol(first_index_ + slots_[slot] - 1);
      }
    }
    return {};
  }

  size_t NextSlot(size_t slot) const { return (slot + 1) & (slots_.size() - 1); }
  Symbol Insert(std::string_view name);
  void Place(uint64_t hash, uint32_t position);

  const SymbolTable* parent_;  // Has no parent itself.
  uint32_t first_index_;
  int shift_ = 0;
  FlatVector<Entry> entries_;
  std::vector<uint32_t> slots_;  // A position in `entries_` plus one; zero when free.
};

}  // namespace sheen
