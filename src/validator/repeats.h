#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace sheen::validator {

// Sorts `items` by `key_of`, and calls `visit(first, repeat)` for each item that has the key of an
// earlier one.
template <typename Item, typename KeyOf, typename Visit>
void ForEachRepeat(std::vector<Item>& items, KeyOf key_of, Visit visit) {
  const auto before = [&](const Item& a, const Item& b) { return key_of(a) < key_of(b); };
  if (!std::is_sorted(items.begin(), items.end(), before)) {
    std::stable_sort(items.begin(), items.end(), before);
  }
  for (size_t first = 0, i = 1; i < items.size(); ++i) {
    if (before(items[first], items[i])) {
      first = i;
    } else {
      visit(items[first], items[i]);
    }
  }
}

}  // namespace sheen::validator
