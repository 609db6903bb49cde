#pragma once

#include "src/ast/statement.h"

namespace sheen::validator {

// What the rules that follow the call graph need to know of a function's statements.
struct BodyFacts {
  const ast::Stmt* first_discard = nullptr;
  bool has_wrong_control_flow = false;
};

}  // namespace sheen::validator
