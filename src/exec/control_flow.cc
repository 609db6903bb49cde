#include "src/exec/control_flow.h"

#include <algorithm>
#include <utility>

namespace sheen::exec {

ControlFlow::ControlFlow(Code& code) : code_(code) { Open(ir::Op::kCall); }

void ControlFlow::EndFunction() {
  const Construct& function = open_.front();
  code_.Place(function.part_end);
  code_.Add(step::Resume{function.done, function.part_end});
  code_.Add(step::Return{});
}

ControlFlow::Construct& ControlFlow::Open(ir::Op op) {
  const Queue first = std::exchange(code_.queue_count, code_.queue_count + 2);
  return open_.emplace_back(Construct{op, first, first + 1, code_.NewLabel()});
}

const ControlFlow::Construct& ControlFlow::InnermostOf(EnumSet<ir::Op> ops) const {
  return *std::find_if(open_.rbegin(), open_.rend(),
                       [&](const Construct& construct) { return ops.Has(construct.op); });
}

void ControlFlow::StartPart() {
  Construct& construct = open_.back();
  code_.Place(std::exchange(construct.part_end, code_.NewLabel()));
  code_.Add(step::Resume{construct.waiting, construct.part_end});
}

void ControlFlow::If(Register condition) {
  Construct& branch = Open(ir::Op::kIf);
  code_.Add(step::Keep{condition, true, branch.waiting, branch.part_end});
}

void ControlFlow::Else() {
  Leave(open_.back().done);
  StartPart();
  open_.back().op = ir::Op::kElse;
}

void ControlFlow::Switch(Register selector, Register scratch) {
  step::Match& clause = Open(ir::Op::kSwitch).clause;
  clause.to = scratch;
  clause.selector = selector;
  clause.statement = static_cast<uint32_t>(code_.case_values.size());
  code_.case_values.emplace_back();
}

void ControlFlow::Case(std::span<const Word> values, bool is_default) {
  Construct& statement = open_.back();
  if (std::exchange(statement.has_clause, true)) {
    Leave(statement.done);
    StartPart();
  }
  step::Match& clause = statement.clause;
  std::vector<Word>& all_values = code_.case_values[clause.statement];
  all_values.insert(all_values.end(), values.begin(), values.end());
  clause.first = std::exchange(clause.last, static_cast<uint32_t>(all_values.size()));
  clause.is_default = is_default;
  code_.Add(clause);
  code_.Add(step::Keep{clause.to, true, statement.waiting, statement.part_end});
}

void ControlFlow::Loop() {
  Construct& loop = Open(ir::Op::kLoop);
  loop.loop_start = code_.NewLabel();
  code_.Place(loop.loop_start);
}

void ControlFlow::Continuing() { StartPart(); }

void ControlFlow::BreakWhen(Register condition, bool value) {
  const Queue done = InnermostOf({ir::Op::kLoop, ir::Op::kSwitch}).done;
  code_.Add(step::Keep{condition, !value, done, open_.back().part_end});
}

void ControlFlow::End() {
  const Construct ended = open_.back();
  open_.pop_back();
  if (ended.op == ir::Op::kLoop) code_.Add(step::Repeat{ended.loop_start});
  code_.Place(ended.part_end);
  // Without an `else`, those that skipped the branch are still waiting.
  const Queue rest = ended.op == ir::Op::kIf ? ended.waiting : ended.done;
  code_.Add(step::Resume{rest, open_.back().part_end});
}

}  // namespace sheen::exec
