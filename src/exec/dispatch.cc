#include "src/exec/dispatch.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <deque>
#include <memory>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "src/base/float_environment.h"
#include "src/exec/compiler.h"
#include "src/exec/machine.h"
#include "src/ir/lower.h"
#include "src/sem/stage_variables.h"

namespace sheen::exec {
namespace {

// Each thread has registers of its own, so a shader that needs many gets fewer threads.
constexpr uint64_t kMostScalarsOfAllThreads = uint64_t{4} * kMostScalars;

uint32_t Flatten(const Extent& id, const Extent& size) {
  return id[0] + size[0] * (id[1] + size[1] * id[2]);
}

Extent BuiltinValueOf(sem::BuiltinValue builtin, const Grid& grid, uint32_t workgroup,
                      uint32_t invocation) {
  switch (builtin) {
    using enum sem::BuiltinValue;
    case kLocalInvocationId:
      return grid.LocalId(invocation);
    case kLocalInvocationIndex:
      return {invocation};
    case kGlobalInvocationId:
      return grid.GlobalId(workgroup, invocation);
    case kGlobalInvocationIndex:
      return {Flatten(grid.GlobalId(workgroup, invocation),
                      {grid.workgroups[0] * grid.workgroup_size[0],
                       grid.workgroups[1] * grid.workgroup_size[1]})};
    case kWorkgroupId:
      return grid.WorkgroupId(workgroup);
    case kWorkgroupIndex:
      return {workgroup};
    case kNumWorkgroups:
      return grid.workgroups;
    case kSubgroupInvocationId:
      return {invocation % grid.subgroup_size};
    case kSubgroupId:
      return {invocation / grid.subgroup_size};
    case kNumSubgroups:
      return {(grid.invocations() + grid.subgroup_size - 1) / grid.subgroup_size};
    default:
      return {grid.subgroup_size};
  }
}

bool IsWritable(const sem::Variable& variable) {
  const sem::Access access = variable.type->is_handle() ? variable.type->access : variable.access;
  return sem::IsFromHost(variable.space) && access != sem::Access::kRead;
}

// One try at running every workgroup.
class Attempt {
 public:
  struct Job {
    const Code& code;
    const Signature& entry;
    std::vector<sem::StageVariable> inputs;
    const Resources& resources;
    const Launch& launch;
    const Settings& settings;
    Grid grid;
    uint32_t workgroup_count;
  };

  Attempt(const Job& job, size_t threads) : job_(job), wanted_(job.workgroup_count) {
    for (const sem::Variable* variable : job.code.memories) {
      memories_.push_back(variable->is_visible_to_host() ? HostMemory(*variable, threads > 1)
                                                         : Memory());
    }
    Extent workgroup;
    Extent local;
    for (size_t i = 0; i < 3; ++i) {
      workgroup[i] = job.launch.observed_invocation[i] / job.grid.workgroup_size[i];
      local[i] = job.launch.observed_invocation[i] % job.grid.workgroup_size[i];
    }
    for (size_t i = 0; i < threads; ++i) {
      Machine& machine = machines_.emplace_back(job.code, job.settings, job.grid, memories_);
      machine.set_wanted_workgroups(wanted_);
      machine.set_observed(Flatten(workgroup, job.grid.workgroups),
                           Flatten(local, job.grid.workgroup_size));
    }
  }

  // A variable whose accesses there is not the memory to follow.
  const sem::Variable* untracked() const { return untracked_; }

  // Returns false if the order of the workgroups turned out to matter.
  bool Run() {
    std::vector<std::thread> others;
    for (size_t i = 1; i < machines_.size(); ++i)
      others.emplace_back([this, i] { Work(machines_[i]); });
    Work(machines_.front());
    for (std::thread& thread : others) thread.join();
    return !is_contended_;
  }

  Observations Report(Arena& arena, diag::List& diagnostics) {
    std::vector<Finding> findings;
    Observations observations;
    for (Machine& machine : machines_) {
      findings.insert(findings.end(), machine.findings().begin(), machine.findings().end());
      if (observations.list.empty()) observations = machine.TakeObservations(arena);
    }
    ReportFindings(std::move(findings), diagnostics);
    // One thread would have stopped before it came to that workgroup.
    return machines_.front().observed_workgroup() <= wanted_ ? observations : Observations();
  }

 private:
  Memory HostMemory(const sem::Variable& variable, bool has_threads) {
    const Resource& resource = job_.resources.at(variable.id());
    Memory memory{&variable, &resource, resource.bytes};
    if (!IsWritable(variable)) return memory;
    memory.cell_bits = variable.type->is_handle()
                           ? std::countr_zero(resource.texture.format.bytes())
                           : CellBitsOf(job_.code);
    const size_t cells = resource.bytes.size() >> memory.cell_bits;
    if (job_.settings.checks) memory.history = &histories_.emplace_back(cells);
    if (has_threads) memory.claims = &claims_.emplace_back(cells);
    if ((memory.history != nullptr && !memory.history->is_allocated()) ||
        (memory.claims != nullptr && !memory.claims->is_allocated())) {
      untracked_ = &variable;
    }
    return memory;
  }

  void Work(Machine& machine) {
    const ScopedFloatEnvironment float_environment;
    for (uint32_t workgroup = next_++; workgroup < wanted_; workgroup = next_++) {
      machine.Start(workgroup);
      SetInputs(machine, workgroup);
      const Machine::Outcome outcome = machine.Run(job_.entry.entry, job_.settings.steps);
      if (outcome == Machine::Outcome::kContended) is_contended_ = true;
      if (outcome != Machine::Outcome::kFinished) return StopAt(is_contended_ ? 0 : workgroup);
      const uint32_t finished = ++finished_;
      if (&machine == &machines_.front() && job_.launch.progress) job_.launch.progress(finished);
    }
  }

  // Earlier workgroups go on, as one of them may fail first.
  void StopAt(uint32_t workgroup) {
    uint32_t wanted = wanted_;
    while (workgroup < wanted && !wanted_.compare_exchange_weak(wanted, workgroup)) {
    }
  }

  // The parameters' registers lie in a row, and so do those of a structure's members.
  void SetInputs(Machine& machine, uint32_t workgroup) const {
    Register next = job_.entry.parameters.empty() ? kZeroRegister : job_.entry.parameters.front();
    for (const sem::StageVariable& input : job_.inputs) {
      const sem::BuiltinValue builtin = input.io.builtin.value_or(sem::BuiltinValue::kSubgroupSize);
      for (uint32_t invocation = 0; invocation < job_.grid.invocations(); ++invocation) {
        const Extent value = BuiltinValueOf(builtin, job_.grid, workgroup, invocation);
        for (uint32_t lane = 0; lane < input.type->rows; ++lane) {
          machine.WordsOf(next + lane)[invocation] = value[lane];
        }
      }
      next += input.type->rows;
    }
  }

  const Job& job_;
  std::deque<History> histories_;
  std::deque<Claims> claims_;
  std::vector<Memory> memories_;
  std::deque<Machine> machines_;
  const sem::Variable* untracked_ = nullptr;
  std::atomic<uint32_t> next_ = 0;
  std::atomic<uint32_t> wanted_;
  std::atomic<uint32_t> finished_ = 0;
  std::atomic<bool> is_contended_ = false;
};

// Gives nothing, and leaves the resources as they were, unless the threads kept out of each other's
// way.
std::optional<Observations> TryThreads(const Attempt::Job& job, size_t threads, Arena& arena,
                                       diag::List& diagnostics) {
  Attempt attempt(job, threads);
  if (attempt.untracked() != nullptr) return std::nullopt;
  std::vector<std::pair<std::span<std::byte>, std::vector<std::byte>>> saved;
  for (const sem::Variable* variable : job.code.memories) {
    if (!IsWritable(*variable)) continue;
    const std::span<std::byte> bytes = job.resources.at(variable->id()).bytes;
    saved.emplace_back(bytes, std::vector(bytes.begin(), bytes.end()));
  }
  if (attempt.Run()) return attempt.Report(arena, diagnostics);
  for (const auto& [bytes, first_bytes] : saved) std::ranges::copy(first_bytes, bytes.begin());
  return std::nullopt;
}

}  // namespace

Observations Dispatch(const sem::Program& program, const sem::Function& entry_point,
                      const Resources& resources, const Launch& launch, const Settings& settings,
                      Arena& arena, diag::List& diagnostics) {
  const Grid grid{launch.workgroup_size, launch.workgroups, launch.subgroup_size,
                  /*is_dispatch=*/true};
  const uint32_t count = grid.workgroups[0] * grid.workgroups[1] * grid.workgroups[2];
  if (count == 0) return {};
  const auto stride = static_cast<uint32_t>(sem::RoundUp(kBatchBlock, grid.invocations()));
  const std::unique_ptr<ir::Module> module = ir::Lower(program, entry_point, settings.is_observed);
  Compiler compiler(*module, settings, resources, kMostScalars / stride);
  // An entry point's few parameters always fit.
  const Signature entry = compiler.Add(0).value_or(Signature());
  const Attempt::Job job{
      compiler.code(), entry, sem::InputsOf(entry_point), resources, launch, settings, grid, count};

  const uint64_t scalars = uint64_t{stride} * job.code.first_words.size();
  const auto threads = static_cast<size_t>(
      std::min<uint64_t>({launch.threads, count, kMostScalarsOfAllThreads / scalars}));
  if (threads > 1) {
    if (auto observations = TryThreads(job, threads, arena, diagnostics))
      return *std::move(observations);
  }
  Attempt attempt(job, 1);
  if (const sem::Variable* variable = attempt.untracked()) {
    diagnostics.Error("too-large"_code, variable->syntax->name.span,
                      "there is not enough memory to look for races in '$0'; turn the checks off",
                      variable->name());
    return {};
  }
  attempt.Run();
  return attempt.Report(arena, diagnostics);
}

}  // namespace sheen::exec
