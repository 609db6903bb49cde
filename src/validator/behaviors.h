#pragma once

#include <cstdint>
#include <vector>

#include "src/ast/statement.h"
#include "src/ast/tree.h"
#include "src/ast/walk.h"
#include "src/base/enum_set.h"

namespace sheen::validator {

// A way in which control can leave a statement.
enum class Exit : uint8_t { kNext, kBreak, kContinue, kReturn };
using Behavior = EnumSet<Exit, uint8_t>;

// The specification's statement behavior analysis (#behaviors). It needs syntax alone, and works
// out each statement once, when first asked. A loop that nothing leaves has an empty behavior.
class Behaviors {
 public:
  explicit Behaviors(const ast::Tree& tree) : statement_count_(tree.statement_count) {}

  Behavior Of(const ast::Stmt& statement);

  bool ReachesNext(const ast::Stmt& statement) { return Of(statement).Has(Exit::kNext); }
  bool OnlyReachesNext(const ast::Stmt& statement) {
    return Of(statement) == Behavior{Exit::kNext};
  }

 private:
  Behavior OfCompound(const ast::Stmt& statement);
  Behavior OfBlock(const ast::Block& block);
  Behavior OfIf(const ast::IfStmt& statement);
  Behavior OfSwitch(const ast::SwitchStmt& statement);
  Behavior OfLoop(const ast::LoopParts& loop);

  struct Entry {
    bool is_known = false;
    Behavior behavior;
  };

  uint32_t statement_count_;
  std::vector<Entry> entries_;  // By StmtId.
};

}  // namespace sheen::validator
