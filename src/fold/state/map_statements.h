#pragma once

#include "absl/functional/function_ref.h"
#include "src/fold/state/draft.h"

namespace sheen::fold {

// Gives what to write in place of a statement whose parts have been mapped, or null for nothing.
using StatementMap = absl::FunctionRef<const ast::Stmt*(const ast::Stmt&)>;

// Maps each statement of each function in the draft, from the inside out. A block is mapped only
// if it is a statement of its own. Returns whether any has changed.
bool MapStatements(Draft& draft, StatementMap map);

}  // namespace sheen::fold
