#include "src/exec/interpreter.h"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/exec/compiler.h"
#include "src/exec/machine.h"
#include "src/ir/lower.h"

namespace sheen::exec {
namespace {

// The folder's memory stays in proportion to its module.
uint32_t MostRegistersFor(const sem::Program& program, const Settings& settings) {
  constexpr uint64_t kAnyModule = 1 << 18;
  constexpr uint64_t kPerExpression = 16;
  const uint64_t most = kMostScalars / kBatchBlock;
  const uint64_t in_proportion = kAnyModule + kPerExpression * program.expressions.size();
  return static_cast<uint32_t>(settings.is_folding ? std::min(most, in_proportion) : most);
}

}  // namespace

struct Interpreter::State {
  State(const sem::Program& program, Settings given, Arena& results)
      : settings(std::move(given)),
        arena(results),
        module(program),
        lowering(module, settings.is_observed),
        compiler(module, settings, resources, MostRegistersFor(program, settings)),
        machine(compiler.code(), settings, Grid()) {}

  // The registers that hold what a pointer parameter points at.
  std::optional<Register> PointeeOf(ir::ValueId parameter) {
    std::optional<Register>& pointee = pointees[parameter.index()];
    if (!pointee) pointee = compiler.AddVariable(module[parameter].type);
    return pointee;
  }

  sem::Constant Read(const sem::Type* type, Register first) {
    const Word* words = machine.WordsOf(first);
    return ReadWords(type, words, machine.stride(), arena);
  }

  bool Run(uint32_t position, std::span<sem::Constant> values, sem::Constant& result,
           uint64_t& steps) {
    const std::optional<Signature> signature = compiler.Add(position);
    if (!signature) return false;
    const ir::Function& function = module.functions[position];
    std::vector<Register> homes = signature->parameters;
    for (size_t i = 0; i < values.size(); ++i) {
      const ir::ValueId parameter = function.parameters[i];
      steps -= std::min<uint64_t>(steps, compiler.word_counts().Of(module[parameter].type));
      if (!module[parameter].is_pointer()) continue;
      const std::optional<Register> pointee = PointeeOf(parameter);
      if (!pointee) return false;
      homes[i] = *pointee;
    }
    if (steps == 0 && !values.empty()) return false;
    machine.Start(0);
    for (size_t i = 0; i < values.size(); ++i) {
      *machine.WordsOf(signature->parameters[i]) = homes[i];
      Word* words = machine.WordsOf(homes[i]);
      WriteWords(values[i], words, machine.stride());
    }
    const Machine::Outcome outcome = machine.Run(signature->entry, steps);
    steps = machine.steps_left();
    if (outcome != Machine::Outcome::kFinished) return false;
    for (size_t i = 0; i < values.size(); ++i) {
      if (homes[i] != signature->parameters[i]) values[i] = Read(values[i].type(), homes[i]);
    }
    result =
        function.result != nullptr ? Read(function.result, signature->result) : sem::Constant();
    return true;
  }

  const Settings settings;
  const Resources resources;
  Arena& arena;
  ir::Module module;
  ir::Lowering lowering;
  Compiler compiler;
  Machine machine;
  std::unordered_map<uint32_t, std::optional<Register>> pointees;  // By ValueId.
};

Interpreter::Interpreter(const sem::Program& program, Settings settings, Arena& arena)
    : state_(std::make_unique<State>(program, std::move(settings), arena)) {}
Interpreter::~Interpreter() = default;

bool Interpreter::Call(const sem::Function& function, std::span<sem::Constant> values,
                       sem::Constant& result, uint64_t& steps) {
  return state_->Run(state_->lowering.AddFunction(function), values, result, steps);
}

bool Interpreter::RunLoop(const ast::Stmt& loop, std::span<const sem::Variable* const> locals,
                          std::span<sem::Constant> values, uint64_t& steps) {
  sem::Constant no_result;
  return state_->Run(state_->lowering.AddLoop(loop, locals), values, no_result, steps);
}

sem::Constant Interpreter::Evaluate(const sem::Program& query, ast::ExprId root,
                                    diag::List& diagnostics) {
  sem::Constant result;
  uint64_t steps = state_->settings.steps;
  const bool finished = state_->Run(state_->lowering.AddExpression(query, root), {}, result, steps);
  ReportFindings(state_->machine.findings(), diagnostics);
  if (!finished && !diagnostics.has_errors()) {
    diagnostics.Error("too-large"_code, query.tree.expressions[root].span,
                      "cannot evaluate this '$0': it has more than the limit of $1 scalars",
                      query[root].type, kMostScalars / kBatchBlock);
  }
  return result;
}

Observations Interpreter::TakeObservations() {
  return state_->machine.TakeObservations(state_->arena);
}

}  // namespace sheen::exec
