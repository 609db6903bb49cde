#pragma once

#include <cstdint>
#include <vector>

#include "src/base/scratch_list.h"
#include "src/fold/dead_code/liveness.h"
#include "src/fold/state/context.h"
#include "src/fold/statistics.h"

namespace sheen::fold {

// Removes the statements that do not matter, and the braces that no longer do.
class DeadCode {
 public:
  explicit DeadCode(Context& context)
      : context_(context), liveness_(context), declarations_(context.program.tree.symbols.size()) {}

  // `body` is the folded body of `function`.
  const ast::Block* Sweep(const sem::Function& function, const ast::Block& body,
                          Statistics& statistics);

 private:
  // Null if nothing is left of the statement, or there is none.
  const ast::Stmt* Sweep(const ast::Stmt* statement);
  const ast::Block* SweepBlock(const ast::Block& block);
  const ast::Stmt* SweepIf(const ast::IfStmt& statement);
  const ast::Stmt* SweepSwitch(const ast::SwitchStmt& statement);
  const ast::Stmt* EffectsOf(const ast::Stmt& statement);
  void Append(ScratchList<const ast::Stmt*>& kept, const ast::Stmt& statement);
  bool Overwrites(const ast::AssignStmt& assign, const ast::Variable& node) const;
  bool NeedsBraces(const ast::Block& block) const;
  void CountDeclarations(const sem::Function& function, int32_t change);

  Context& context_;
  Liveness liveness_;
  FlatVector<const ast::Stmt*> statements_;
  std::vector<int32_t> declarations_;  // By Symbol: how many the function has of that name.
  uint32_t removed_ = 0;
};

}  // namespace sheen::fold
