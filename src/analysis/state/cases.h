#pragma once

#include "src/analysis/state/state.h"

namespace sheen::analysis {

inline bool IsDefault(const ast::CaseSelector& selector) { return !selector.value; }

// Assumes that `value`, the selector of `statement`, chose `clause`. Returns false if it cannot
// have.
bool AssumeCase(State& state, ValueId value, const ast::SwitchStmt& statement,
                const ast::SwitchClause& clause);

}  // namespace sheen::analysis
