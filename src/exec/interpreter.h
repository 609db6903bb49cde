#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "src/base/arena.h"
#include "src/base/diagnostics.h"
#include "src/exec/settings.h"
#include "src/sem/program.h"

namespace sheen::exec {

// Runs parts of a valid program as one invocation that has no resources. Each function is compiled
// the first time that it is needed. The caller holds a ScopedFloatEnvironment.
class Interpreter {
 public:
  // Results live in `arena`.
  Interpreter(const sem::Program& program, Settings settings, Arena& arena);
  ~Interpreter();

  // These two take `steps` off as they go, and return whether the code ran to its end. A pointer's
  // or a `var`'s item of `values` is what it points at, and is updated.
  bool Call(const sem::Function& function, std::span<sem::Constant> values, sem::Constant& result,
            uint64_t& steps);
  // `locals` are those from outside the loop that it uses. A `return` counts as a failure.
  bool RunLoop(const ast::Stmt& loop, std::span<const sem::Variable* const> locals,
               std::span<sem::Constant> values, uint64_t& steps);

  // `query` is an expression in the program's scope. Gives no value after an error.
  sem::Constant Evaluate(const sem::Program& query, ast::ExprId root, diag::List& diagnostics);
  Observations TakeObservations();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sheen::exec
