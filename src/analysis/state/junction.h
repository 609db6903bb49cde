#pragma once

#include <cstdint>
#include <vector>

#include "src/analysis/state/state.h"

namespace sheen::analysis {

// A point where paths through a statement meet. Each variable that the statement writes gets the
// value on which the paths agree, or else a new one with the facts that they share.
class Junction {
 public:
  // The statement lies in `span`. Variables that are declared there end before the meeting point,
  // unless it `is_inside`.
  Junction(State& state, Span span, bool is_inside = false)
      : state_(state), span_(span), is_inside_(is_inside) {}

  // Notes that a path comes here with the present state.
  void Arrive();
  // Makes the merged state the present one. If no path arrived, nothing is known there. If two did,
  // `took_first` may be a condition that is true exactly on the first.
  void Finish(ValueId took_first = {});

  uint32_t ways() const { return ways_; }

 private:
  struct Merged {
    const sem::Variable* variable;
    ValueId value = {};  // A scalar's on the first path, or the parts that all paths share.
    ValueId last = {};   // A scalar's on the last path.
    bool differs = false;
    simplify::Facts facts = {};
  };

  void FindVariables();
  bool IsTooWide() const;
  ValueId Choose(const Merged& merged, ValueId took_first);

  State& state_;
  Span span_;
  bool is_inside_;
  std::vector<Merged> merged_;
  uint32_t ways_ = 0;
};

}  // namespace sheen::analysis
