#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "src/exec/code.h"

namespace sheen::exec {

// Compiles the branches of one function. Invocations that part ways wait in queues, and go on
// together from the end of the construct.
class ControlFlow {
 public:
  explicit ControlFlow(Code& code);
  void EndFunction();

  void If(Register condition);
  void Else();
  // `scratch` is a spare register. Neither it nor `selector` changes within the statement.
  void Switch(Register selector, Register scratch);
  void Case(std::span<const Word> values, bool is_default);
  void Loop();
  void Continuing();
  void End();

  void Break() { Leave(InnermostOf({ir::Op::kLoop, ir::Op::kSwitch}).done); }
  void BreakWhen(Register condition, bool value);
  void Continue() { Leave(InnermostOf({ir::Op::kLoop}).waiting); }
  void Return() { Leave(open_.front().done); }

 private:
  struct Construct {
    ir::Op op;
    Queue waiting;   // For a later part of the construct.
    Queue done;      // For its end.
    Label part_end;  // Where to go when no invocation is left in the current part.
    Label loop_start = 0;
    step::Match clause = {};  // The latest of a switch.
    bool has_clause = false;
  };

  Construct& Open(ir::Op op);
  const Construct& InnermostOf(EnumSet<ir::Op> ops) const;
  void Leave(Queue queue) { code_.Add(step::Park{queue, open_.back().part_end}); }
  // Starts the next part, with the invocations that have waited for it.
  void StartPart();

  Code& code_;
  std::vector<Construct> open_;  // The first stands for the function.
};

}  // namespace sheen::exec
