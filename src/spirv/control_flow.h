#pragma once

#include <cstdint>
#include <vector>

#include "src/ir/module.h"
#include "src/spirv/code.h"

namespace sheen::spirv {

// Turns the markers and jumps of one function into blocks.
class ControlFlow {
 public:
  ControlFlow(Code& code, const ir::Module& module, const ir::Function& function)
      : code_(code), module_(module), body_(function.body), ends_(ir::PartEnds(module, function)) {}

  // Writes the instruction at that position of the body. `operand` is its first, if it has any.
  void Write(uint32_t position, Word operand);
  // The position of the next instruction that can be reached, from `position` on.
  uint32_t SkipUnreachable(uint32_t position) const {
    if (code_.is_open()) return position;
    return open_.empty() ? static_cast<uint32_t>(body_.size()) : open_.back().part_end;
  }

 private:
  struct Construct {
    ir::Op op;  // The instruction that started the construct.
    uint32_t part_end;
    Word merge;
    Word next = 0;    // The label of the next part. Those of a switch's cases count up.
    Word header = 0;  // Of a loop.
    bool reaches_merge = false;
    bool reaches_continuing = false;
    bool is_in_continuing = false;  // Of any loop.
  };

  Construct& Open(ir::Op op, uint32_t position);
  void StartIf(uint32_t position, Word condition);
  void StartSwitch(uint32_t position, Word selector);
  void StartLoop(uint32_t position);
  void StartContinuing(Construct& loop);
  void End();
  // These two do nothing unless a block is open.
  void Leave(Construct& construct);
  void Continue(Construct& loop);
  Construct& Innermost(EnumSet<ir::Op> wanted);

  Code& code_;
  const ir::Module& module_;
  const std::vector<ir::ValueId>& body_;
  std::vector<uint32_t> ends_;
  std::vector<Construct> open_;
};

}  // namespace sheen::spirv
