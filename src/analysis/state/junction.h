#pragma once

#include <cstdint>
#include <vector>

#include "src/analysis/state/state.h"

namespace sheen::analysis {

// A point where ways through a statement meet. Each variable that the statement writes gets the
// value on which the ways agree, or else a new one with the facts that they share.
class Junction {
 public:
  // The statement lies in `span`. Variables that are declared there end before the meeting point,
  // unless it `is_inside`.
  Junction(State& state, Span span, bool is_inside = false)
      : state_(state), span_(span), is_inside_(is_inside) {}

  // Takes the present state as one way in.
  void Arrive();
  // Makes the meeting point the present state. With no way in, nothing is known there.
  // If there are two, `took_first` may say which was taken.
  void Finish(ValueId took_first = {});

  uint32_t ways() const { return ways_; }

 private:
  struct Merged {
    const sem::Variable* variable;
    ValueId value = {};  // A scalar's on the first way, or what all ways share of a composite.
    ValueId last = {};   // A scalar's on the last way.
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
