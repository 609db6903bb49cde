// What the machine has to say: its checks, its errors and the values that it observes.
#include <algorithm>
#include <cmath>
#include <utility>

#include "src/base/format.h"
#include "src/base/limits.h"
#include "src/exec/machine.h"
#include "src/intrinsics/overload.h"
#include "src/sem/constant_text.h"
#include "src/sem/missing_override.h"
#include "src/sem/scalar_bits.h"

namespace sheen::exec {
namespace {

std::string TripleText(const Extent& id) { return Format("($0, $1, $2)", id[0], id[1], id[2]); }

std::string_view BarrierFor(sem::AddressSpace space) {
  if (space == sem::AddressSpace::kWorkgroup) return "workgroupBarrier";
  return space == sem::AddressSpace::kStorage ? "storageBarrier" : "textureBarrier";
}

// As a shader would name the scalar at `offset`, such as `lights[3].colour`.
std::string PathOf(const sem::Variable& variable, uint32_t offset) {
  std::string path(variable.name());
  const sem::Type* type = variable.type;
  while (type->is_struct() || type->is_array() || type->is_matrix()) {
    if (type->is_struct()) {
      const std::span<const sem::Member> members = type->structure->members;
      const sem::Member& member =
          *--std::ranges::upper_bound(members, offset, {}, &sem::Member::offset);
      path += Format(".$0", member.name);
      offset -= member.offset;
      type = member.type;
    } else {
      path += Format("[$0]", offset / type->stride());
      offset %= type->stride();
      type = type->element;
    }
  }
  return path;
}

std::string WhyNotRun(const ir::Module& module, ir::ValueId culprit) {
  const ir::Instruction& instruction = module[culprit];
  if (instruction.op == ir::Op::kDiscard) return "cannot run 'discard', which needs a fragment";
  if (instruction.op == ir::Op::kIntrinsic) {
    const intrinsics::Overload& overload = intrinsics::GetOverload(instruction.overload());
    return Format(
        overload.name.starts_with("texture")
            ? "cannot run '$0', which chooses its own level; 'textureSampleLevel' is given one"
            : "cannot run '$0', which needs neighbouring fragments",
        overload.name);
  }
  const sem::Variable& variable = module.VariableOf(culprit);
  if (variable.is_visible_to_host()) {
    return Format("cannot evaluate '$0': only a run of an entry point is given resources",
                  variable.name());
  }
  return Format("cannot run with '$0': it has more than the limit of $1 bytes", variable.name(),
                kMostResourceBytes);
}

// The override, or the variable that uses one, for whose lack of a value `culprit` cannot run.
const sem::Decl* UnsetDependency(const ir::Module& module, ir::ValueId culprit) {
  const ir::Instruction& instruction = module[culprit];
  if (instruction.op == ir::Op::kUnknown) return &module.program[instruction.name];
  if (instruction.op != ir::Op::kGlobal) return nullptr;
  const bool lacks_count =
      instruction.type->override_count != nullptr && instruction.type->count == 0;
  return lacks_count || instruction.space == sem::AddressSpace::kPrivate
             ? &module.VariableOf(culprit)
             : nullptr;
}

}  // namespace

bool Machine::IsNew(ir::ValueId origin, Fault fault) {
  uint8_t& faults = reported_[origin.index()];
  return std::exchange(faults, faults | static_cast<uint8_t>(fault)) != faults;
}

std::string Machine::NameOfInvocation(uint32_t workgroup, uint32_t invocation) const {
  return "invocation " + TripleText(grid_.GlobalId(workgroup, invocation));
}

diag::Diagnostic& Machine::Warn(diag::Code code, Span span, std::string message,
                                uint32_t position) {
  if (grid_.is_dispatch) {
    message =
        Format("in $0, $1", NameOfInvocation(workgroup_, active_.begin() + position), message);
  }
  findings_.push_back({workgroup_,
                       {.severity = diag::Severity::kWarning,
                        .code = code,
                        .span = span,
                        .message = std::move(message)}});
  return findings_.back().diagnostic;
}

diag::Diagnostic& Machine::Fail(diag::Code code, Span span, std::string message) {
  Halt(Outcome::kFailed);
  findings_.push_back({workgroup_, {.code = code, .span = span, .message = std::move(message)}});
  return findings_.back().diagnostic;
}

void Machine::ReportInvalidOffset(Word offset, uint32_t position) {
  if (settings_.is_folding) return Halt(Outcome::kFailed);
  const Step& cause = code_.steps[offset & ~kInvalidOffset];
  if (!settings_.checks || !IsNew(cause.origin, Fault::kBounds)) return;
  const ir::Module& module = code_.module;
  std::string message;
  if (const auto* view = std::get_if<step::View>(&cause.action)) {
    const Word size = Row(view->to + 2)[position];
    message = size < view->least_size
                  ? Format("a view of $0 is too small for '$1', which needs $2",
                           CountOf(size, "byte"), module[cause.origin].type, view->least_size)
                  : Format("a view of $0 at the offset $1 is outside the buffer, which has $2",
                           CountOf(size, "byte"), Row(view->to + 1)[position],
                           Row(view->to + 3)[position]);
  } else {
    const Register details = std::get<step::Index>(cause.action).to + 1;
    const sem::ScalarKind kind = module[module.Operand(cause.origin, 1)].type->scalar;
    message = Format("the index $0 is outside '$1', whose indices are 0 to $2",
                     sem::ScalarOf(kind, Row(details)[position]).as_int(),
                     module[module.Operand(cause.origin, 0)].type, Row(details + 1)[position] - 1);
  }
  const Span place = module[cause.origin].span;
  const Span access = instruction().span;
  diag::Diagnostic& warning = Warn("out-of-bounds"_code, place, std::move(message), position);
  if (!access.contains(place.begin)) warning.AddNote(access, "the pointer is used here");
}

[[gnu::noinline]] void Machine::ReportRace(const Memory& memory, size_t cell, Accessor now,
                                           bool is_write, Accessor earlier, bool was_write) {
  if (!IsNew(origin(), Fault::kRace)) return;
  const sem::Variable& variable = *memory.variable;
  const auto access = [&](Accessor accessor, bool writes) {
    return Format("$0 $1", NameOfInvocation(accessor.workgroup(), accessor.invocation),
                  writes ? "writes" : "reads");
  };
  const ir::Instruction& other = code_.module[code_.steps[earlier.step].origin];
  diag::Diagnostic race{
      .severity = diag::Severity::kWarning,
      .code = "data-race"_code,
      .span = instruction().span,
      .message = Format("data race: $0 '$1', which $2", access(now, is_write),
                        PathOf(variable, static_cast<uint32_t>(cell << memory.cell_bits)),
                        access(earlier, was_write))};
  race.AddNote(other.span, "$0 it here", access(earlier, was_write));
  if (earlier.workgroup() == now.workgroup()) {
    race.AddNote({}, "no '$0()' comes between the two", BarrierFor(variable.space));
  } else {
    race.AddNote({}, "they are in the workgroups $0 and $1, and no barrier orders workgroups",
                 TripleText(grid_.WorkgroupId(earlier.workgroup())),
                 TripleText(grid_.WorkgroupId(workgroup_)));
  }
  const auto is_component_store = [&](const ir::Instruction& store) {
    if (store.op != ir::Op::kStore) return false;
    const ir::ValueId pointer = code_.module.OperandsOf(store)[0];
    return code_.module[pointer].op == ir::Op::kElement &&
           code_.module[code_.module.Operand(pointer, 0)].type->is_vector();
  };
  if (is_component_store(instruction()) || is_component_store(other)) {
    race.AddNote({}, "a GPU may write a whole vector to change one component");
  }
  findings_.push_back({workgroup_, std::move(race)});
}

void Machine::ReportOutOfSteps(uint64_t steps) {
  if (settings_.is_folding) return Halt(Outcome::kFailed);
  const std::string who = grid_.is_dispatch
                              ? "workgroup " + TripleText(grid_.WorkgroupId(workgroup_))
                              : "the evaluation";
  Fail("out-of-steps"_code, origin() ? instruction().span : Span(),
       Format("$0 was still running here after the limit of $1; a loop may never end", who,
              CountOf(steps, "step")));
}

void Machine::Do(const step::CheckDivisor& step) {
  const sem::Type* type = TypeOfOperand(1);
  const Word sign = !sem::IsFloat(type->scalar) ? 0 : Word{1} << (8 * type->size / type->rows - 1);
  for (uint32_t lane = 0; lane < type->rows; ++lane) {
    const Word* divisors = Row(step.divisor + lane);
    ForEachActive([&](uint32_t i) {
      if ((divisors[i] & ~sign) == 0 && IsNew(origin(), Fault::kDivisor)) {
        Warn("division-by-zero"_code, instruction().span, "the divisor is zero", i);
      }
    });
  }
}

void Machine::Do(const step::CheckFinite& step) {
  const sem::Type* type = instruction().type;
  ForEachActive([&](uint32_t i) {
    for (uint32_t lane = 0; lane < type->lane_count() && next_ != kHalted; ++lane) {
      if (std::isfinite(sem::ScalarOf(type->scalar, Row(step.value + lane)[i]).as_float()))
        continue;
      Arena arena;
      const Word* words = Row(step.value) + i;
      const std::string value = sem::ToText(ReadWords(type, words, stride_, arena));
      Warn("not-finite"_code, instruction().span, "this is " + value, i).severity =
          diag::Severity::kError;
      Halt(Outcome::kFailed);
    }
  });
}

void Machine::Do(const step::Refuse& step) {
  if (settings_.is_folding) return Halt(Outcome::kFailed);
  const Span span = instruction().span;
  if (step.is_too_large) {
    Fail("too-large"_code, span,
         Format("cannot run this: a workgroup's values need more than the limit of $0 scalars, or "
                "its code more than $1 operations",
                kMostScalars, kMostCompiledSteps));
  } else if (const sem::Decl* unset = UnsetDependency(code_.module, step.culprit)) {
    const sem::Decl& missing = sem::FindMissingOverride(code_.module.program, *unset);
    Fail("missing-override"_code, span,
         Format("this depends on the override '$0', which has no value", missing.name()))
        .AddNote(missing.syntax->name.span, "'$0' is declared here", missing.name())
        .phase = diag::Phase::kPipelineCreation;
  } else {
    Fail("cannot-run"_code, span, WhyNotRun(code_.module, step.culprit));
  }
}

void Machine::Do(const step::Observe& step) {
  if (workgroup_ != observed_.first || !active_.Has(observed_.second)) return;
  const uint32_t count = word_counts_.Of(TypeOfOperand(0));
  ++sighting_count_;
  const auto known = last_sightings_.find(origin().index());
  const size_t position = known != last_sightings_.end() ? known->second : sightings_.size();
  if (position == sightings_.size()) {
    is_sighting_dropped_ |= sighted_words_ + count > limits::kExpandedScalars ||
                            (position == kMostObservations && !settings_.observes_last_only);
    if (is_sighting_dropped_) return;
    sighted_words_ += count;
    sightings_.push_back({origin(), 0, std::vector<Word>(count)});
    if (settings_.observes_last_only) last_sightings_[origin().index()] = position;
  }
  Sighting& sighting = sightings_[position];
  sighting.time = sighting_count_;
  for (uint32_t i = 0; i < count; ++i)
    sighting.words[i] = WordsOf(step.value + i)[observed_.second];
}

Observations Machine::TakeObservations(Arena& arena) {
  std::ranges::sort(sightings_, {}, &Sighting::time);
  Observations observations{.list = {}, .is_cut_short = is_sighting_dropped_};
  for (const Sighting& sighting : std::exchange(sightings_, {})) {
    const ir::Instruction& observe = code_.module[sighting.origin];
    const sem::Type* type = code_.module[code_.module.Operand(sighting.origin, 0)].type;
    const Word* words = sighting.words.data();
    observations.list.push_back(
        {observe.span, observe.observes_store(), ReadWords(type, words, 1, arena)});
  }
  last_sightings_.clear();
  return observations;
}

}  // namespace sheen::exec
