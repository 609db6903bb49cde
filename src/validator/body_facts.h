#pragma once

namespace sheen::validator {

// What the rules that follow the call graph need to know of a function's statements.
struct BodyFacts {
  bool has_discard = false;
  bool has_wrong_control_flow = false;
};

}  // namespace sheen::validator
