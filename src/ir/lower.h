#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "src/ir/module.h"

namespace sheen::ir {

// Whether the values at a place in the source get a kObserve.
using IsObserved = std::function<bool(Span)>;

// Adds functions to a module, each once and with all that it calls. The module's program is valid.
// A branch that a constant rules out is left out. Each method gives a place in Module::functions.
class Lowering {
 public:
  explicit Lowering(Module& module, IsObserved is_observed = {});
  ~Lowering();

  uint32_t AddFunction(const sem::Function& function);
  // Makes a function of a loop. Its parameters are the locals that it uses from outside, and a
  // `var` is passed as a pointer. A `return` in the loop becomes a kUnknown.
  uint32_t AddLoop(const ast::Stmt& loop, std::span<const sem::Variable* const> outer_locals);
  // Makes a function that returns the value of `root`, an expression in the module's scope.
  uint32_t AddExpression(const sem::Program& query, ast::ExprId root);

 private:
  class Functions;
  std::unique_ptr<Functions> functions_;
};

// Lowers `root` and the functions that it calls. `program` outlives the result.
std::unique_ptr<Module> Lower(const sem::Program& program, const sem::Function& root,
                              IsObserved is_observed = {});

}  // namespace sheen::ir
