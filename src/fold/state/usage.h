#pragma once

#include <cstdint>
#include <vector>

#include "src/sem/program.h"

namespace sheen::fold {

// How a whole module uses each of its declarations.
class Usage {
 public:
  explicit Usage(const sem::Program& program);

  uint32_t MentionsOf(const sem::Decl& decl) const { return mentions_[decl.id().index()]; }
  // The value of a `private` variable that nothing writes, or none.
  sem::Constant ConstantIn(const sem::Decl& global) const;
  // Whether a `var` holds its first value for good: nothing assigns to it or takes its address.
  bool IsNeverWritten(const sem::Variable& variable) const {
    return !may_change_[variable.id().index()];
  }

 private:
  const sem::Program& program_;
  std::vector<uint32_t> mentions_;  // By DeclId.
  std::vector<bool> may_change_;
};

}  // namespace sheen::fold
