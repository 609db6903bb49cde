#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/exec/code.h"
#include "src/exec/findings.h"
#include "src/exec/invocation_set.h"
#include "src/exec/races.h"
#include "src/exec/resources.h"
#include "src/exec/settings.h"
#include "src/exec/words.h"

namespace sheen::exec {

// How a dispatch's invocations are laid out.
struct Grid {
  uint32_t invocations() const { return workgroup_size[0] * workgroup_size[1] * workgroup_size[2]; }
  Extent WorkgroupId(uint32_t workgroup) const { return Unflatten(workgroup, workgroups); }
  Extent LocalId(uint32_t invocation) const { return Unflatten(invocation, workgroup_size); }
  Extent GlobalId(uint32_t workgroup, uint32_t invocation) const {
    Extent id = WorkgroupId(workgroup);
    const Extent local = LocalId(invocation);
    for (size_t i = 0; i < 3; ++i) id[i] = id[i] * workgroup_size[i] + local[i];
    return id;
  }
  static Extent Unflatten(uint32_t index, const Extent& size) {
    return {index % size[0], index / size[0] % size[1], index / size[0] / size[1]};
  }

  Extent workgroup_size = {1, 1, 1};
  Extent workgroups = {1, 1, 1};
  uint32_t subgroup_size = sem::kLeastSubgroupSize;
  bool is_dispatch = false;  // If not, it is the one invocation that evaluates an expression.
};

// The memory of one of Code::memories.
struct Memory {
  const sem::Variable* variable = nullptr;
  const Resource* resource = nullptr;  // Null for a workgroup variable.
  std::span<std::byte> bytes = {};
  uint32_t cell_bits = 0;      // A cell has 2 to this power bytes.
  History* history = nullptr;  // Null if it is not checked for races.
  Claims* claims = nullptr;    // Null unless other threads may write it.
};

// Runs the invocations of one workgroup at a time, in step.
class Machine {
 public:
  enum class Outcome : uint8_t {
    kFinished,
    kFailed,       // The last finding is an error, unless it is folding.
    kContended,    // Another thread's workgroup uses memory that this one does.
    kInterrupted,  // Its workgroup is no longer wanted.
  };

  // `host_memories` has an item for each of Code::memories; those of workgroup variables are unset.
  Machine(const Code& code, const Settings& settings, const Grid& grid,
          std::span<const Memory> host_memories = {});

  // Readies the registers and memory for a workgroup. The code may have grown since the last.
  void Start(uint32_t workgroup);
  // The words of a register, one for each invocation. The next register's are `stride` further on.
  Word* WordsOf(Register first) { return registers_.data() + size_t{first} * stride_; }
  size_t stride() const { return stride_; }
  Outcome Run(Label entry, uint64_t steps);
  uint64_t steps_left() const { return steps_left_; }

  // A workgroup stops when this is no more than its number.
  void set_wanted_workgroups(const std::atomic<uint32_t>& count) { wanted_workgroups_ = &count; }
  void set_observed(uint32_t workgroup, uint32_t invocation) {
    observed_ = {workgroup, invocation};
  }

  uint32_t observed_workgroup() const { return observed_.first; }

  // At most one of each kind for each instruction.
  const std::vector<Finding>& findings() const { return findings_; }
  Observations TakeObservations(Arena& arena);

 private:
  enum class Fault : uint8_t { kBounds = 1, kRace = 2, kDivisor = 4 };
  struct Evaluator;
  struct Sighting {
    ir::ValueId origin;
    uint64_t time;
    std::vector<Word> words;
  };
  static constexpr uint32_t kHalted = ~uint32_t{0};

  // A register's words from the first invocation that may be active on.
  Word* Row(Register first) { return WordsOf(first) + active_.begin(); }
  Word* Argument(Arguments arguments, size_t position) {
    return Row(code_.arguments[arguments + position]);
  }
  // Calls `visit` with the position in a Row of each active invocation.
  void ForEachActive(const auto& visit) {
    const Word* flags = active_.flags();
    for (uint32_t i = 0, width = active_.width(); i < width; ++i) {
      if (flags[i] != 0) visit(i);
    }
  }
  ir::ValueId origin() const { return code_.steps[current_].origin; }
  const ir::Instruction& instruction() const { return code_.module[origin()]; }
  const sem::Type* TypeOfOperand(uint32_t position) const {
    return code_.module[code_.module.Operand(origin(), position)].type;
  }
  void Jump(Label label) { next_ = code_.labels[label]; }
  void Halt(Outcome outcome);

  // machine.cc
  InvocationSet& Waiting(Queue queue);
  void Do(const step::Copy& step);
  void Do(const step::Clear& step);
  void Do(const step::Assign& step);
  void Do(const step::Apply& step);
  void Do(const step::Evaluate& step);
  void EvaluateFor(uint32_t position, const step::Evaluate& step);
  void Do(const step::Keep& step);
  void Do(const step::Park& step);
  void Do(const step::Resume& step);
  void Do(const step::Repeat& step);
  void Do(const step::Match& step);
  void Do(const step::Call& step);
  void Do(const step::Return& step);

  // machine_memory.cc
  Memory& MemoryOf(const Address& address) { return memories_[*Row(address.memory)]; }
  void Do(const step::Index& step);
  void Do(const step::ArrayLength& step);
  void Do(const step::View& step);
  void Do(const step::Gather& step);
  void Do(const step::Scatter& step);
  void Do(const step::Load& step);
  void Do(const step::Store& step);
  void Do(const step::Watch& step);
  void Do(const step::Atomic& step);
  void Do(const step::Barrier& step);
  // Notes an access by each active invocation to the cell that is `shift` bytes past its offset. If
  // that halts the machine, the accesses must not be made.
  void TouchAll(const Memory& memory, const Word* offsets, uint32_t shift, bool is_write);
  // Reports the active invocations whose offsets are invalid.
  void CheckOffsets(const Address& address);

  // machine_subgroups.cc
  void Do(const step::Subgroup& step);
  // machine_textures.cc
  void Do(const step::Texture& step);
  class TextureCall;

  // machine_reports.cc
  void Do(const step::CheckDivisor& step);
  void Do(const step::CheckFinite& step);
  void Do(const step::Observe& step);
  void Do(const step::Refuse& step);
  // Whether a fault of an instruction is still to be reported. After this, it is not.
  bool IsNew(ir::ValueId origin, Fault fault);
  diag::Diagnostic& Warn(diag::Code code, Span span, std::string message, uint32_t position);
  diag::Diagnostic& Fail(diag::Code code, Span span, std::string message);
  std::string NameOfInvocation(uint32_t workgroup, uint32_t invocation) const;
  void ReportInvalidOffset(Word offset, uint32_t position);
  void ReportRace(const Memory& memory, size_t cell, Accessor now, bool is_write, Accessor earlier,
                  bool was_write);
  void ReportOutOfSteps(uint64_t steps);

  const Code& code_;
  const Settings& settings_;
  const Grid grid_;
  const size_t stride_;
  std::vector<Word> registers_;
  std::vector<Memory> memories_;
  std::deque<std::vector<std::byte>> workgroup_bytes_;
  std::deque<History> workgroup_histories_;
  std::shared_ptr<Evaluator> evaluator_;

  uint32_t workgroup_ = 0;
  uint32_t current_ = 0;
  uint32_t next_ = kHalted;
  Outcome outcome_ = Outcome::kFinished;
  uint64_t steps_left_ = 0;
  std::vector<uint32_t> return_steps_;
  InvocationSet active_;
  // A run that is cut short leaves its queues full, so each has the number of the run that used it.
  std::vector<std::pair<uint64_t, InvocationSet>> queues_;
  uint64_t run_ = 0;
  std::array<uint32_t, sem::kAddressSpaceNames.names().size()> barriers_{};  // By address space.
  const std::atomic<uint32_t>* wanted_workgroups_ = nullptr;

  std::vector<Finding> findings_;
  std::vector<uint8_t> reported_;  // By ValueId: a set of Faults.
  std::pair<uint32_t, uint32_t> observed_ = {0, 0};
  std::vector<Sighting> sightings_;
  std::unordered_map<uint32_t, size_t> last_sightings_;  // By ValueId.
  uint64_t sighting_count_ = 0;
  size_t sighted_words_ = 0;
  bool is_sighting_dropped_ = false;
  WordCounts word_counts_;
};

// Applies a loop to one pair of words.
inline Word Combine(resolver::BatchLoop loop, Word a, Word b) {
  const std::array<Word, kBatchBlock> first = {a};
  const std::array<Word, kBatchBlock> second = {b};
  std::array<Word, kBatchBlock> result;
  loop(result.data(), first.data(), second.data(), second.data(), kBatchBlock);
  return result[0];
}

// The size of a memory's cells, as Memory::cell_bits.
inline uint32_t CellBitsOf(const Code& code) { return code.accesses_halves ? 1 : 2; }

}  // namespace sheen::exec
