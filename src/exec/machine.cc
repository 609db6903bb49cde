// The machine's loop, its values and its control flow.
#include "src/exec/machine.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <variant>

#include "src/intrinsics/overload.h"

namespace sheen::exec {

// An arena never frees a result, so each of these is thrown away after some use.
struct Machine::Evaluator {
  explicit Evaluator(resolver::ConstEval::Semantics semantics) : eval(arena, semantics) {}

  Arena arena;
  resolver::ConstEval eval;
  uint32_t uses_left = 1024;
};

Machine::Machine(const Code& code, const Settings& settings, const Grid& grid,
                 std::span<const Memory> host_memories)
    : code_(code),
      settings_(settings),
      grid_(grid),
      stride_(static_cast<size_t>(sem::RoundUp(kBatchBlock, grid.invocations()))),
      memories_(host_memories.begin(), host_memories.end()) {}

void Machine::Start(uint32_t workgroup) {
  const size_t ready = registers_.size() / stride_;
  registers_.resize(code_.first_words.size() * stride_);
  for (size_t i = ready; i < code_.first_words.size(); ++i) {
    std::fill_n(WordsOf(static_cast<Register>(i)), stride_, code_.first_words[i]);
  }
  queues_.resize(code_.queue_count);
  reported_.resize(code_.module.size());
  memories_.resize(code_.memories.size());
  for (size_t i = 0; i < memories_.size(); ++i) {
    Memory& memory = memories_[i];
    if (memory.variable == nullptr) {
      const sem::Variable& variable = *code_.memories[i];
      memory = {&variable, nullptr, workgroup_bytes_.emplace_back(variable.type->size),
                CellBitsOf(code_)};
      if (!settings_.checks || grid_.invocations() == 1) continue;
      History& history = workgroup_histories_.emplace_back(memory.bytes.size() >> memory.cell_bits);
      memory.history = history.is_allocated() ? &history : nullptr;
    } else if (memory.resource == nullptr) {
      std::ranges::fill(memory.bytes, std::byte{0});
    }
  }
  workgroup_ = workgroup;
  barriers_ = {};
  active_.Fill(grid_.invocations());
  for (const step::Copy& first_value : code_.private_variables) Do(first_value);
}

Machine::Outcome Machine::Run(Label entry, uint64_t steps) {
  ++run_;
  return_steps_.clear();
  outcome_ = Outcome::kFinished;
  steps_left_ = steps;
  for (Jump(entry); next_ != kHalted;) {
    const Step& step = code_.steps[current_ = next_++];
    const uint64_t cost = uint64_t{step.cost} * (active_.width() / kBatchBlock);
    if (cost > steps_left_) {
      steps_left_ = 0;
      ReportOutOfSteps(steps);
      break;
    }
    steps_left_ -= cost;
    std::visit([this](const auto& action) { Do(action); }, step.action);
  }
  return outcome_;
}

void Machine::Halt(Outcome outcome) {
  outcome_ = outcome;
  next_ = kHalted;
}

void Machine::Do(const step::Copy& step) {
  for (uint32_t i = 0; i < step.count; ++i) {
    std::memcpy(Row(step.to + i), Row(step.from + i), active_.width() * sizeof(Word));
  }
}

void Machine::Do(const step::Clear& step) {
  for (uint32_t i = 0; i < step.count; ++i) std::fill_n(Row(step.to + i), active_.width(), 0);
}

void Machine::Do(const step::Assign& step) {
  if (active_.is_dense()) return Do(step::Copy{step.to, step.from, step.count});
  const Word* flags = active_.flags();
  const uint32_t width = active_.width();
  for (uint32_t word = 0; word < step.count; ++word) {
    const Word* from = Row(step.from + word);
    Word* to = Row(step.to + word);
    for (uint32_t i = 0; i < width; i += 4) {
      StoreFour(to + i, Choose(LoadFour(flags + i), LoadFour(from + i), LoadFour(to + i)));
    }
  }
}

void Machine::Do(const step::Apply& step) {
  step.loop(Row(step.to), Row(step.from[0]), Row(step.from[1]), Row(step.from[2]), active_.width());
}

void Machine::Do(const step::Evaluate& step) {
  if (step.estimate == nullptr) return ForEachActive([&](uint32_t i) { EvaluateFor(i, step); });
  const sem::Type* type = instruction().type;
  resolver::FormulaBatch batch{{}, {}, type, Row(step.to), stride_, active_.width()};
  for (uint32_t i = 0; i < instruction().operand_count; ++i) {
    batch.types[i] = TypeOfOperand(i);
    batch.arguments[i] = Argument(step.arguments, i);
  }
  if (step.estimate(batch)) return;
  ForEachActive([&](uint32_t i) {
    for (uint32_t lane = 0; lane < type->lane_count(); ++lane) {
      if (batch.result[lane * stride_ + i] == resolver::kUnsettled) return EvaluateFor(i, step);
    }
  });
}

void Machine::EvaluateFor(uint32_t position, const step::Evaluate& step) {
  using Semantics = resolver::ConstEval::Semantics;
  if (evaluator_ == nullptr || evaluator_->uses_left-- == 0) {
    evaluator_ = std::make_shared<Evaluator>(settings_.is_folding ? Semantics::kRuntime
                                                                  : Semantics::kExecution);
  }
  const ir::Instruction& operation = instruction();
  std::array<sem::Constant, 4> values;
  const std::span<sem::Constant> operands(values.data(), operation.operand_count);
  for (uint32_t i = 0; i < operands.size(); ++i) {
    const Word* words = Argument(step.arguments, i) + position;
    operands[i] = ReadWords(TypeOfOperand(i), words, stride_, evaluator_->arena);
  }
  const sem::Constant result = operation.op == ir::Op::kConvert
                                   ? evaluator_->eval.Convert(operation.type, operands[0])
                                   : intrinsics::GetOverload(operation.overload())
                                         .Evaluate(evaluator_->eval, operation.type, operands);
  if (!result) return Halt(Outcome::kFailed);
  Word* words = Row(step.to) + position;
  WriteWords(result, words, stride_);
}

InvocationSet& Machine::Waiting(Queue queue) {
  auto& [run, invocations] = queues_[queue];
  if (std::exchange(run, run_) != run_) invocations.Clear();
  return invocations;
}

void Machine::Do(const step::Keep& step) {
  active_.Keep(Row(step.condition), step.wanted, Waiting(step.queue));
  if (active_.empty()) Jump(step.if_none);
}

void Machine::Do(const step::Park& step) {
  active_.MoveAllTo(Waiting(step.queue));
  Jump(step.next);
}

void Machine::Do(const step::Resume& step) {
  Waiting(step.queue).MoveAllTo(active_);
  if (active_.empty()) Jump(step.if_none);
}

void Machine::Do(const step::Repeat& step) {
  Jump(step.start);
  if (wanted_workgroups_ != nullptr &&
      workgroup_ >= wanted_workgroups_->load(std::memory_order_relaxed)) {
    Halt(Outcome::kInterrupted);
  }
}

void Machine::Do(const step::Match& step) {
  const std::vector<Word>& values = code_.case_values[step.statement];
  const std::span<const Word> own(values.data() + step.first, step.last - step.first);
  const Word* selectors = Row(step.selector);
  Word* matches = Row(step.to);
  ForEachActive([&](uint32_t i) {
    const bool is_chosen = std::ranges::count(own, selectors[i]) > 0 ||
                           (step.is_default && std::ranges::count(values, selectors[i]) == 0);
    matches[i] = is_chosen ? 1 : 0;
  });
}

void Machine::Do(const step::Call& step) {
  return_steps_.push_back(next_);
  Jump(step.entry);
}

void Machine::Do(const step::Return& /*step*/) {
  if (return_steps_.empty()) return Halt(Outcome::kFinished);
  next_ = return_steps_.back();
  return_steps_.pop_back();
}

}  // namespace sheen::exec
