#pragma once

#include <cstdint>
#include <vector>

#include "src/fold/state/usage.h"
#include "src/sem/program.h"

namespace sheen::fold {

// How freely an expression can be moved. Each allows less than the one before it.
enum class Effect : uint8_t {
  kNone,   // It has the same value anywhere.
  kReads,  // It must not cross a write to memory.
  kFixed,  // It writes memory, synchronises or needs its neighbours, and so must stay where it is.
};

class Effects {
 public:
  Effects(const sem::Program& program, const Usage& usage);

  // Of the operation alone, without its operands.
  Effect OfNode(ast::ExprId id) const;
  Effect OfSubtree(ast::ExprId root) const;

 private:
  Effect OfBody(const sem::Function& function) const;

  const sem::Program& program_;
  const Usage& usage_;
  std::vector<Effect> of_calls_;  // By a function's DeclId.
};

}  // namespace sheen::fold
