// Subgroup and quad builtins. A subgroup is a run of invocations in the order of their local
// indices. Reading from an invocation that is not active gives zero.
#include <algorithm>
#include <array>
#include <optional>

#include "src/exec/machine.h"
#include "src/intrinsics/overload.h"
#include "src/sem/scalar_bits.h"

namespace sheen::exec {
namespace {

// The active invocations of one subgroup, by their places in it.
using Members = std::span<const uint32_t>;

void ReduceOrScan(intrinsics::Builtin builtin, resolver::BatchLoop combine, sem::ScalarKind kind,
                  Members members, const Word* values, Word* results) {
  using enum intrinsics::Builtin;
  const bool is_exclusive = builtin == kSubgroupExclusiveAdd || builtin == kSubgroupExclusiveMul;
  const bool is_inclusive = builtin == kSubgroupInclusiveAdd || builtin == kSubgroupInclusiveMul;
  const Word one = sem::IsFloat(kind) ? sem::BitsOf(kind, sem::Scalar::Float(1)) : 1;
  Word total = builtin == kSubgroupExclusiveMul ? one : 0;
  for (const uint32_t member : members) {
    const Word before = total;
    total = member == members.front() ? values[member] : Combine(combine, total, values[member]);
    results[member] = is_exclusive ? before : total;
  }
  if (is_exclusive || is_inclusive) return;
  for (const uint32_t member : members) results[member] = total;
}

// The place from which `member` reads, which may lie outside the subgroup.
uint64_t SourceOf(intrinsics::Builtin builtin, Members members, uint32_t member, Word argument) {
  switch (builtin) {
    using enum intrinsics::Builtin;
    case kSubgroupBroadcastFirst:
      return members.front();
    case kSubgroupShuffleDown:
      return uint64_t{member} + argument;
    case kSubgroupShuffleUp:
      return uint64_t{member} - argument;
    case kSubgroupShuffleXor:
      return member ^ argument;
    case kQuadBroadcast:
      return (member & ~3U) + argument;
    case kQuadSwapX:
      return member ^ 1;
    case kQuadSwapY:
      return member ^ 2;
    case kQuadSwapDiagonal:
      return member ^ 3;
    default:
      return argument;
  }
}

}  // namespace

void Machine::Do(const step::Subgroup& step) {
  const ir::Instruction& call = instruction();
  const intrinsics::Builtin builtin = intrinsics::GetOverload(call.overload()).builtin;
  const uint32_t size = grid_.subgroup_size;
  const auto argument = [&](uint32_t position) {
    return position < call.operand_count ? code_.arguments[step.arguments + position]
                                         : kZeroRegister;
  };
  std::array<uint32_t, sem::kGreatestSubgroupSize> places;
  const uint32_t end = active_.begin() + active_.width();
  for (uint32_t first = active_.begin() / size * size; first < end; first += size) {
    uint32_t count = 0;
    for (uint32_t place = 0; place < size; ++place) {
      if (active_.Has(first + place)) places[count++] = place;
    }
    const Members members(places.data(), count);
    for (uint32_t lane = 0; lane < call.type->rows; ++lane) {
      Word* results = WordsOf(step.to + lane) + first;
      if (builtin == intrinsics::Builtin::kSubgroupElect) {
        for (const uint32_t member : members) results[member] = member == members.front() ? 1 : 0;
      } else if (builtin == intrinsics::Builtin::kSubgroupBallot) {
        Word ballot = 0;
        for (const uint32_t member : members) {
          if (member / 32 == lane) ballot |= WordsOf(argument(0))[first + member] << member % 32;
        }
        for (const uint32_t member : members) results[member] = ballot;
      } else if (step.combine != nullptr) {
        ReduceOrScan(builtin, step.combine, call.type->scalar, members,
                     WordsOf(argument(0) + lane) + first, results);
      } else {
        for (const uint32_t member : members) {
          const uint64_t source =
              SourceOf(builtin, members, member, WordsOf(argument(1))[first + member]);
          const bool is_active =
              source < size && active_.Has(first + static_cast<uint32_t>(source));
          results[member] = is_active ? WordsOf(argument(0) + lane)[first + source] : 0;
        }
      }
    }
  }
}

}  // namespace sheen::exec
