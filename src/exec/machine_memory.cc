// Offsets, loads, stores and atomics. An access out of bounds reads zeros, and writes nothing.
#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>

#include "src/exec/machine.h"
#include "src/intrinsics/overload.h"

namespace sheen::exec {
namespace {

static_assert(std::endian::native == std::endian::little, "buffers are little-endian");

constexpr bool IsValidOffset(Word offset) { return offset < kInvalidOffset; }

template <typename Bits>
Word ReadAs(const std::byte* memory) {
  Bits bits;
  std::memcpy(&bits, memory, sizeof bits);
  return bits;
}

template <typename Bits>
void WriteAs(std::byte* memory, Word word) {
  const auto bits = static_cast<Bits>(word);
  std::memcpy(memory, &bits, sizeof bits);
}

// Replaces what `memory` holds with `update` of it, in a way that other threads can do too.
template <typename Integer>
Integer UpdateAtomically(std::byte* memory, const auto& update) {
  const std::atomic_ref<Integer> atomic(*reinterpret_cast<Integer*>(memory));
  Integer old = atomic.load(std::memory_order_relaxed);
  while (true) {
    const Integer next = update(old);
    if (next == old || atomic.compare_exchange_weak(old, next, std::memory_order_relaxed))
      return old;
  }
}

Claims::Use UseOf(const step::Atomic& atomic, intrinsics::Builtin builtin) {
  using enum intrinsics::Builtin;
  if (builtin == kAtomicLoad) return Claims::kRead;
  const bool commutes =
      atomic.combine != nullptr || builtin == kAtomicStoreMin || builtin == kAtomicStoreMax;
  if (!commutes || atomic.is_result_used) return Claims::kWrite;
  return Claims::kFirstAtomic + static_cast<uint32_t>(builtin == kAtomicSub ? kAtomicAdd : builtin);
}

}  // namespace

void Machine::Do(const step::Index& step) {
  const Word* bases = Row(step.base);
  const Word* indices = Row(step.index);
  const Word* counts = Row(step.count);
  Word* offsets = Row(step.to);
  const Word stride = step.stride;
  const FourWords invalid = FourWords{} + (kInvalidOffset | current_);
  FourWords any_outside = {};
  for (uint32_t i = 0, width = active_.width(); i < width; i += 4) {
    const FourWords base = LoadFour(bases + i);
    const FourWords index = LoadFour(indices + i);
    const auto is_outside = std::bit_cast<FourWords>(index >= LoadFour(counts + i));
    const FourWords was_invalid = -(base / kInvalidOffset);
    StoreFour(offsets + i,
              Choose(was_invalid, base, Choose(is_outside, invalid, base + index * stride)));
    any_outside |= is_outside;
  }
  if (BitsInAny(any_outside) == 0) return;
  Do(step::Copy{step.to + 1, step.index, 1});
  Do(step::Copy{step.to + 2, step.count, 1});
}

void Machine::Do(const step::ArrayLength& step) {
  const Word* offsets = Row(step.array.varying_offset);
  const Word* ends = Row(step.end);
  Word* lengths = Row(step.to);
  ForEachActive([&](uint32_t i) {
    const Word start = offsets[i] + step.array.fixed_offset;
    lengths[i] = IsValidOffset(offsets[i]) ? (ends[i] - start) / step.stride : 0;
  });
}

void Machine::Do(const step::View& step) {
  ForEachActive([&](uint32_t i) {
    const Word offset = Row(step.offset)[i];
    const Word buffer_end = Row(step.buffer_end)[i];
    const Word size = step.has_size ? Row(step.size)[i] : step.least_size;
    const bool fits = size >= step.least_size && uint64_t{offset} + size <= buffer_end;
    Row(step.to)[i] = fits ? offset : kInvalidOffset | current_;
    Row(step.to + 1)[i] = offset;
    Row(step.to + 2)[i] = size;
    Row(step.to + 3)[i] = fits && step.has_size ? offset + size : buffer_end;
  });
}

void Machine::CheckOffsets(const Address& address) {
  const Word* offsets = Row(address.varying_offset);
  const Word* flags = active_.flags();
  FourWords all = {};
  for (uint32_t i = 0, width = active_.width(); i < width; i += 4)
    all |= LoadFour(offsets + i) & LoadFour(flags + i);
  if (IsValidOffset(BitsInAny(all))) return;
  ForEachActive([&](uint32_t i) {
    if (!IsValidOffset(offsets[i])) ReportInvalidOffset(offsets[i], i);
  });
}

void Machine::Do(const step::Gather& step) {
  CheckOffsets(step.from);
  const Word* offsets = Row(step.from.varying_offset);
  const size_t stride = stride_;
  for (uint32_t word = 0; word < step.count; ++word) {
    const Word* from = Row(step.from.fixed_offset + word);
    Word* to = Row(step.to + word);
    ForEachActive(
        [=](uint32_t i) { to[i] = IsValidOffset(offsets[i]) ? from[offsets[i] * stride + i] : 0; });
  }
}

void Machine::Do(const step::Scatter& step) {
  CheckOffsets(step.to);
  const Word* offsets = Row(step.to.varying_offset);
  const size_t stride = stride_;
  for (uint32_t word = 0; word < step.count; ++word) {
    const Word* from = Row(step.from + word);
    Word* to = Row(step.to.fixed_offset + word);
    ForEachActive([=](uint32_t i) {
      if (IsValidOffset(offsets[i])) to[offsets[i] * stride + i] = from[i];
    });
  }
}

void Machine::Do(const step::Load& step) {
  CheckOffsets(step.from);
  const Word* offsets = Row(step.from.varying_offset);
  const std::byte* memory = MemoryOf(step.from).bytes.data();
  Word* to = Row(step.to);
  for (const Layout::Field field : step.layout->fields) {
    const size_t start = step.from.fixed_offset + field.offset;
    const auto load = [&]<typename Bits>(Bits /*type*/) {
      ForEachActive([=](uint32_t i) {
        to[i] = IsValidOffset(offsets[i]) ? ReadAs<Bits>(memory + start + offsets[i]) : 0;
      });
    };
    field.is_half ? load(uint16_t{}) : load(uint32_t{});
    to += stride_;
  }
}

void Machine::Do(const step::Store& step) {
  CheckOffsets(step.to);
  const Word* offsets = Row(step.to.varying_offset);
  std::byte* memory = MemoryOf(step.to).bytes.data();
  const Word* from = Row(step.from);
  for (const Layout::Field field : step.layout->fields) {
    const size_t start = step.to.fixed_offset + field.offset;
    const auto store = [&]<typename Bits>(Bits /*type*/) {
      ForEachActive([=](uint32_t i) {
        if (IsValidOffset(offsets[i])) WriteAs<Bits>(memory + start + offsets[i], from[i]);
      });
    };
    field.is_half ? store(uint16_t{}) : store(uint32_t{});
    from += stride_;
  }
}

void Machine::Do(const step::Watch& step) {
  const Memory& memory = MemoryOf(step.address);
  if (memory.history == nullptr && memory.claims == nullptr) return;
  const Word* offsets = Row(step.address.varying_offset);
  for (const Layout::Field field : step.layout->fields) {
    const uint32_t size = field.is_half ? 2 : 4;
    for (uint32_t byte = 0; byte < size; byte += 1U << memory.cell_bits) {
      TouchAll(memory, offsets, step.address.fixed_offset + field.offset + byte, step.is_write);
    }
  }
}

void Machine::TouchAll(const Memory& memory, const Word* offsets, uint32_t shift, bool is_write) {
  const uint32_t first = active_.begin();
  const uint32_t cell_bits = memory.cell_bits;
  const uint32_t step = current_;
  const uint64_t time =
      Accessor::TimeOf(workgroup_, barriers_[static_cast<size_t>(memory.variable->space)]);
  const auto note =
      [&, first, step, time](History& history, size_t cell, uint32_t i, bool is_shared, bool writes)
          __attribute__((always_inline)) {
            const auto report = [&](const Accessor& earlier, bool was_write) {
              ReportRace(memory, cell, {time, step, first + i}, writes, earlier, was_write);
            };
            const Accessor now{time, step, first + i};
            writes ? history.Write(cell, now, is_shared, report)
                   : history.Read(cell, now, is_shared, report);
          };
  // Reads of workgroup memory are the commonest by far, and so have a loop of their own.
  const bool is_shared = memory.resource != nullptr;
  if (!is_shared && !is_write) {
    return ForEachActive([&, offsets, shift, cell_bits, &history = *memory.history](uint32_t i) {
      if (IsValidOffset(offsets[i]))
        note(history, (offsets[i] + shift) >> cell_bits, i, false, false);
    });
  }
  ForEachActive([&](uint32_t i) {
    if (!IsValidOffset(offsets[i])) return;
    const size_t cell = (offsets[i] + shift) >> cell_bits;
    const Claims::Grant grant =
        memory.claims == nullptr
            ? Claims::Grant::kAlone
            : memory.claims->Claim(cell, workgroup_, is_write ? Claims::kWrite : Claims::kRead);
    if (grant == Claims::Grant::kRefused) Halt(Outcome::kContended);
    // A cell that workgroups share is never written, and so has no race.
    if (grant == Claims::Grant::kAlone && memory.history != nullptr)
      note(*memory.history, cell, i, is_shared, is_write);
  });
}

void Machine::Do(const step::Atomic& step) {
  using enum intrinsics::Builtin;
  CheckOffsets(step.address);
  const intrinsics::Builtin builtin = intrinsics::GetOverload(instruction().overload()).builtin;
  const Memory& memory = MemoryOf(step.address);
  const Claims::Use use = UseOf(step, builtin);
  const Word* offsets = Row(step.address.varying_offset);
  const Word* values = Argument(step.arguments, instruction().operand_count - 1);
  const Word* expected =
      builtin == kAtomicCompareExchangeWeak ? Argument(step.arguments, 1) : nullptr;
  Word* results = Row(step.to);
  ForEachActive([&](uint32_t i) {
    results[i] = results[stride_ + i] = 0;
    if (!IsValidOffset(offsets[i])) return;
    const uint32_t offset = offsets[i] + step.address.fixed_offset;
    if (memory.claims != nullptr && memory.claims->Claim(offset >> memory.cell_bits, workgroup_,
                                                         use) == Claims::Grant::kRefused) {
      return Halt(Outcome::kContended);
    }
    if (builtin == kAtomicStoreMin || builtin == kAtomicStoreMax) {
      const uint64_t value = uint64_t{values[stride_ + i]} << 32 | values[i];
      UpdateAtomically<uint64_t>(&memory.bytes[offset], [&](uint64_t old) {
        return builtin == kAtomicStoreMin ? std::min(old, value) : std::max(old, value);
      });
      return;
    }
    results[i] = UpdateAtomically<Word>(&memory.bytes[offset], [&](Word old) {
      if (step.combine != nullptr) return Combine(step.combine, old, values[i]);
      return builtin == kAtomicLoad || (expected != nullptr && expected[i] != old) ? old
                                                                                   : values[i];
    });
    results[stride_ + i] = expected != nullptr && expected[i] == results[i] ? 1 : 0;
  });
}

void Machine::Do(const step::Barrier& step) { ++barriers_[static_cast<size_t>(step.space)]; }

}  // namespace sheen::exec
