#include "src/validator/uniformity/local_values.h"

#include <algorithm>

namespace sheen::validator::uniformity {

void LocalValues::RollBack(size_t mark) {
  for (size_t i = log_.size(); i-- > mark;) Set(log_[i].local, log_[i].previous);
}

void LocalValues::Open(Join& join) {
  join.outer_ = innermost_;
  join.opened_at_ = join.read_up_to_ = log_.size();
  innermost_ = &join;
}

void LocalValues::Arrive(Join& join) {
  for (; join.read_up_to_ < log_.size(); ++join.read_up_to_) {
    const Change& change = log_[join.read_up_to_];
    join.arrivals_.push_back(
        {change.local, Get(change.local), join.is_reached_ ? change.previous : Node()});
  }
  join.is_reached_ = true;
}

void LocalValues::Close(Join& join) {
  innermost_ = join.outer_;
  if (log_.size() == join.opened_at_) return;
  UndoAndCompact(join.opened_at_);

  for (const Join::Arrival& arrival : join.arrivals_) {
    Slot& slot = slots_[arrival.local.index()];
    if (!slot.joined) {
      slot.value = slot.joined = graph_.AddNode();
      if (arrival.value_on_earlier_paths)
        graph_.AddEdge(slot.joined, arrival.value_on_earlier_paths);
    }
    graph_.AddEdge(slot.joined, arrival.value);
  }
  for (const Join::Arrival& arrival : join.arrivals_) slots_[arrival.local.index()].joined = {};

  // The entries that an outer join had read may have moved.
  for (Join* outer = innermost_; outer != nullptr; outer = outer->outer_) {
    outer->read_up_to_ = std::min(outer->read_up_to_, join.opened_at_);
  }
  if (innermost_ == nullptr) log_.clear();
}

void LocalValues::UndoAndCompact(size_t mark) {
  size_t kept = mark;
  for (size_t i = mark; i < log_.size(); ++i) {
    Slot& slot = slots_[log_[i].local.index()];
    if (slot.is_logged) continue;
    slot.is_logged = true;
    slot.value = log_[i].previous;
    log_[kept++] = log_[i];
  }
  log_.resize(kept);
  for (size_t i = mark; i < kept; ++i) slots_[log_[i].local.index()].is_logged = false;
}

}  // namespace sheen::validator::uniformity
