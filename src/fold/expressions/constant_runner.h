#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "src/base/arena.h"
#include "src/exec/interpreter.h"
#include "src/sem/program.h"

namespace sheen::fold {

// Has the executor run calls and loops on constants, within a budget of steps. It gives up on
// anything but a function's own memory and the operations that every GPU computes alike.
class ConstantRunner {
 public:
  // Results live in `arena`.
  ConstantRunner(const sem::Program& program, Arena& arena);

  // As exec::Interpreter's. Both return false if they give up.
  bool Call(const sem::Function& function, std::span<sem::Constant> values, sem::Constant& result);
  bool RunLoop(const ast::Stmt& loop, std::span<const sem::Variable* const> locals,
               std::span<sem::Constant> values);

  // How often it has given up because the module's budget, and not the call's, ran out.
  uint32_t exhaustions() const { return exhaustions_; }

 private:
  bool WithinBudget(const auto& run);

  const sem::Program& program_;
  Arena& arena_;
  std::optional<exec::Interpreter> interpreter_;  // Made on first use.
  uint64_t module_steps_;
  uint32_t exhaustions_ = 0;
};

}  // namespace sheen::fold
