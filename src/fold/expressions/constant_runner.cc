#include "src/fold/expressions/constant_runner.h"

#include <algorithm>

namespace sheen::fold {
namespace {

// A step is about one operation, or one scalar that is copied.
constexpr uint64_t kStepsPerCall = 1 << 18;
constexpr uint64_t kStepsPerModule = 1 << 21;
constexpr uint64_t kStepsPerExpression = 64;

}  // namespace

ConstantRunner::ConstantRunner(const sem::Program& program, Arena& arena)
    : program_(program),
      arena_(arena),
      module_steps_(kStepsPerModule + kStepsPerExpression * program.expressions.size()) {}

bool ConstantRunner::WithinBudget(const auto& run) {
  if (!interpreter_) interpreter_.emplace(program_, exec::Settings{.is_folding = true}, arena_);
  const uint64_t granted = std::min(kStepsPerCall, module_steps_);
  uint64_t steps = granted;
  const bool finished = steps > 0 && run(*interpreter_, steps);
  module_steps_ -= granted - steps;
  exhaustions_ += !finished && steps == 0 && granted < kStepsPerCall ? 1 : 0;
  return finished;
}

bool ConstantRunner::Call(const sem::Function& function, std::span<sem::Constant> values,
                          sem::Constant& result) {
  return WithinBudget([&](exec::Interpreter& interpreter, uint64_t& steps) {
    return interpreter.Call(function, values, result, steps);
  });
}

bool ConstantRunner::RunLoop(const ast::Stmt& loop, std::span<const sem::Variable* const> locals,
                             std::span<sem::Constant> values) {
  return WithinBudget([&](exec::Interpreter& interpreter, uint64_t& steps) {
    return interpreter.RunLoop(loop, locals, values, steps);
  });
}

}  // namespace sheen::fold
