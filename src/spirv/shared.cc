// The builtins for what invocations share: buffers, atomics, barriers and subgroups.

#include <algorithm>
#include <array>

#include "src/spirv/lowerings.h"

namespace sheen::spirv::lowerings {
namespace {

Word Relaxed(Code& code) { return code.U32(spv::MemorySemanticsMaskNone); }

// The operands that every atomic operation starts with, and then `value`.
std::array<Word, 4> AtomicOperands(const Call& call, Word value) {
  const Place* place = call[0].place;
  return {call.places.Pointer(place), call.memory.ScopeOf(place), Relaxed(call.code), value};
}

Value SharingBarrier(const Call& call, spv::MemorySemanticsMask memory) {
  call.places.MakeCoherent(memory);
  call.code.Barrier(memory);
  return {};
}

Value InSubgroup(const Call& call, spv::Capability capability, Words operands) {
  call.code.out.Require(capability);
  std::array<Word, 3> all = {call.code.U32(spv::ScopeSubgroup)};
  std::ranges::copy(operands, all.begin() + 1);
  return call.code.Apply(call.operation, call.type, std::span(all.data(), 1 + operands.size()));
}

// The second argument, if there is one, picks an invocation.
Value AmongLanes(const Call& call, spv::Capability capability) {
  return call.arguments.size() == 1 ? InSubgroup(call, capability, {call[0]})
                                    : InSubgroup(call, capability, {call[0], call.UnsignedAt(1)});
}

Value Combine(const Call& call, spv::GroupOperation group) {
  return InSubgroup(call, spv::CapabilityGroupNonUniformArithmetic, {group, call[0]});
}

Value QuadSwap(const Call& call, uint32_t direction) {
  return InSubgroup(call, spv::CapabilityGroupNonUniformQuad, {call[0], call.code.U32(direction)});
}

}  // namespace

Value ArrayLength(const Call& call) { return call.places.ArrayLength(call[0].place); }

Value BufferLength(const Call& call) { return call.places.EndOf(call[0].place); }

Value BufferView(const Call& call) {
  const Word size = call.arguments.size() > 2 ? call[2].id : 0;
  return {0, call.type, call.places.View(call[0].place, call.type, call[1], size)};
}

Value Atomic(const Call& call) {
  const std::array operands = AtomicOperands(call, call.arguments.back());
  if (call.type != nullptr) {
    return call.code.Apply(call.operation, call.type,
                           std::span(operands.data(), 2 + call.arguments.size()));
  }
  call.code.Do(call.operation.core(), {}, operands);
  return {};
}

Value WideAtomic(const Call& call) {
  Code& code = call.code;
  code.out.Require(spv::CapabilityInt64Atomics);
  const Word wide = code.Raw(spv::OpBitcast, code.types.U64(), Words{call[1]});
  code.Raw(call.operation.core(), code.types.U64(), AtomicOperands(call, wide));
  return {};
}

Value CompareExchange(const Call& call) {
  Code& code = call.code;
  const auto [pointer, scope, if_equal, if_unequal] = AtomicOperands(call, Relaxed(code));
  const Value old = code.Apply(spv::OpAtomicCompareExchange, call[1].type,
                               {pointer, scope, if_equal, if_unequal, call[2], call[1]});
  return code.Apply(spv::OpCompositeConstruct, call.type,
                    {old, code.Apply(spv::OpIEqual, sem::kBool, {old, call[1]})});
}

Value StorageBarrier(const Call& call) {
  return SharingBarrier(call, spv::MemorySemanticsUniformMemoryMask);
}

Value TextureBarrier(const Call& call) {
  return SharingBarrier(call, spv::MemorySemanticsImageMemoryMask);
}

Value WorkgroupBarrier(const Call& call) {
  call.code.Barrier(spv::MemorySemanticsWorkgroupMemoryMask);
  return {};
}

// Nothing writes between the barriers, so even an atomic needs only a plain load.
Value UniformLoad(const Call& call) {
  WorkgroupBarrier(call);
  const Word value = call.memory.Load(call[0].place);
  WorkgroupBarrier(call);
  return {value, call.type};
}

Value Reduce(const Call& call) { return Combine(call, spv::GroupOperationReduce); }
Value InclusiveScan(const Call& call) { return Combine(call, spv::GroupOperationInclusiveScan); }
Value ExclusiveScan(const Call& call) { return Combine(call, spv::GroupOperationExclusiveScan); }

Value Elect(const Call& call) { return InSubgroup(call, spv::CapabilityGroupNonUniform, {}); }
Value Vote(const Call& call) { return AmongLanes(call, spv::CapabilityGroupNonUniformVote); }
Value Ballot(const Call& call) { return AmongLanes(call, spv::CapabilityGroupNonUniformBallot); }
Value Shuffle(const Call& call) { return AmongLanes(call, spv::CapabilityGroupNonUniformShuffle); }
Value ShuffleRelative(const Call& call) {
  return AmongLanes(call, spv::CapabilityGroupNonUniformShuffleRelative);
}

Value Quad(const Call& call) { return AmongLanes(call, spv::CapabilityGroupNonUniformQuad); }
Value QuadSwapX(const Call& call) { return QuadSwap(call, 0); }
Value QuadSwapY(const Call& call) { return QuadSwap(call, 1); }
Value QuadSwapDiagonal(const Call& call) { return QuadSwap(call, 2); }

}  // namespace sheen::spirv::lowerings
