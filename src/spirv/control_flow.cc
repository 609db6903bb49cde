#include "src/spirv/control_flow.h"

#include <algorithm>

namespace sheen::spirv {

void ControlFlow::Write(uint32_t position, Word operand) {
  const ir::Op op = module_[body_[position]].op;
  if (ir::DividesConstruct(op)) open_.back().part_end = ends_[position];
  switch (op) {
    case ir::Op::kIf:
      return StartIf(position, operand);
    case ir::Op::kSwitch:
      return StartSwitch(position, operand);
    case ir::Op::kLoop:
      return StartLoop(position);
    case ir::Op::kElse:
    case ir::Op::kCase:
      Leave(open_.back());
      return code_.StartBlock(open_.back().next++);
    case ir::Op::kContinuing:
      return StartContinuing(open_.back());
    case ir::Op::kBreakIf:
      open_.back().reaches_merge = true;
      return code_.EndBlock(spv::OpBranchConditional,
                            {operand, open_.back().merge, open_.back().header});
    case ir::Op::kEnd:
      return End();
    case ir::Op::kBreak:
      return Leave(Innermost({ir::Op::kLoop, ir::Op::kSwitch}));
    case ir::Op::kContinue:
      return Continue(Innermost({ir::Op::kLoop}));
    default:
      assert(op == ir::Op::kReturn);
      return operand != 0 ? code_.EndBlock(spv::OpReturnValue, {operand})
                          : code_.EndBlock(spv::OpReturn);
  }
}

ControlFlow::Construct& ControlFlow::Open(ir::Op op, uint32_t position) {
  const bool is_in_continuing = !open_.empty() && open_.back().is_in_continuing;
  return open_.emplace_back(Construct{.op = op,
                                      .part_end = ends_[position],
                                      .merge = code_.out.NewId(),
                                      .is_in_continuing = is_in_continuing});
}

void ControlFlow::StartIf(uint32_t position, Word condition) {
  Construct& branch = Open(ir::Op::kIf, position);
  const Word then = code_.out.NewId();
  branch.reaches_merge = module_[body_[branch.part_end]].op != ir::Op::kElse;
  branch.next = branch.reaches_merge ? branch.merge : code_.out.NewId();
  code_.Do(spv::OpSelectionMerge, {branch.merge, spv::SelectionControlMaskNone});
  code_.EndBlock(spv::OpBranchConditional, {condition, then, branch.next});
  code_.StartBlock(then);
}

void ControlFlow::StartSwitch(uint32_t position, Word selector) {
  Construct& choice = Open(ir::Op::kSwitch, position);
  Word otherwise = 0;
  std::vector<Word> targets;
  for (uint32_t at = position + 1; module_[body_[at]].op == ir::Op::kCase; at = ends_[at]) {
    const ir::Instruction& clause = module_[body_[at]];
    const Word label = code_.out.NewId();
    if (choice.next == 0) choice.next = label;
    if (clause.is_default()) {
      otherwise = label;
      continue;
    }
    for (const ir::ValueId value : module_.OperandsOf(clause)) {
      targets.push_back(static_cast<Word>(module_.ConstantOf(value).scalar().as_int()));
      targets.push_back(label);
    }
  }
  code_.out.Check(targets.size() / 2, kCaseValues);
  code_.Do(spv::OpSelectionMerge, {choice.merge, spv::SelectionControlMaskNone});
  code_.EndBlock(spv::OpSwitch, {selector, otherwise}, targets);
}

void ControlFlow::StartLoop(uint32_t position) {
  Construct& loop = Open(ir::Op::kLoop, position);
  loop.header = code_.out.NewId();
  loop.next = code_.out.NewId();
  const Word body = code_.out.NewId();
  code_.EndBlock(spv::OpBranch, {loop.header});
  code_.StartBlock(loop.header);
  code_.Do(spv::OpLoopMerge, {loop.merge, loop.next, spv::LoopControlMaskNone});
  code_.EndBlock(spv::OpBranch, {body});
  code_.StartBlock(body);
}

void ControlFlow::StartContinuing(Construct& loop) {
  Continue(loop);
  code_.StartBlock(loop.next);
  if (!loop.reaches_continuing) code_.EndBlock(spv::OpBranch, {loop.header});
  loop.is_in_continuing = true;
}

void ControlFlow::End() {
  Construct construct = open_.back();
  open_.pop_back();
  if (construct.op != ir::Op::kLoop) {
    Leave(construct);
  } else if (code_.is_open()) {
    code_.EndBlock(spv::OpBranch, {construct.header});
  }
  code_.StartBlock(construct.merge);
  // A loop must have its branch back, even one that cannot be reached.
  const bool must_go_on = !open_.empty() && open_.back().is_in_continuing;
  if (!construct.reaches_merge && !must_go_on) code_.EndBlock(spv::OpUnreachable);
}

void ControlFlow::Leave(Construct& construct) {
  if (!code_.is_open()) return;
  construct.reaches_merge = true;
  code_.EndBlock(spv::OpBranch, {construct.merge});
}

void ControlFlow::Continue(Construct& loop) {
  if (!code_.is_open()) return;
  loop.reaches_continuing = true;
  code_.EndBlock(spv::OpBranch, {loop.next});
}

ControlFlow::Construct& ControlFlow::Innermost(EnumSet<ir::Op> wanted) {
  return *std::find_if(open_.rbegin(), open_.rend(),
                       [&](const Construct& construct) { return wanted.Has(construct.op); });
}

}  // namespace sheen::spirv
