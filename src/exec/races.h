#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

// Who has touched each cell of a memory. A cell is the least part that a shader can access alone.
namespace sheen::exec {

// An array of zeros, for which the system finds memory only where it is written.
template <typename Item>
class Zeros {
 public:
  explicit Zeros(size_t count) : items_(static_cast<Item*>(std::calloc(count + 1, sizeof(Item)))) {}

  bool is_allocated() const { return items_ != nullptr; }
  Item& operator[](size_t position) { return items_.get()[position]; }

 private:
  struct Free {
    void operator()(Item* items) const { std::free(items); }
  };
  std::unique_ptr<Item, Free> items_;
};

struct Accessor {
  // Accesses have the same time if no barrier lies between them. `barriers` counts those of the
  // memory's address space that the workgroup has passed.
  static uint64_t TimeOf(uint32_t workgroup, uint32_t barriers) {
    return (uint64_t{workgroup} + 1) << 32 | barriers;
  }
  uint32_t workgroup() const { return static_cast<uint32_t>(time >> 32) - 1; }

  uint64_t time;  // Zero if there has been no access.
  uint32_t step;
  uint32_t invocation;
};

// Finds data races: accesses by two invocations, of which one writes, with no barrier between them.
// Workgroups must come one after another.
class History {
 public:
  explicit History(size_t cells) : writers_(cells), readers_(cells), other_readers_(cells) {}

  bool is_allocated() const {
    return writers_.is_allocated() && readers_.is_allocated() && other_readers_.is_allocated();
  }

  // Both note an access, and call `report(earlier, earlier_is_write)` if it races with another.
  // Unless the memory `is_shared`, each workgroup has its own.
  [[gnu::always_inline]] void Read(size_t cell, Accessor now, bool is_shared, const auto& report) {
    if (Races(writers_[cell], now, is_shared)) [[unlikely]]
      report(writers_[cell], true);
    // Two readers are enough: any later writer differs from one of them. One from an earlier
    // workgroup races with every later writer, and so stays.
    Accessor& reader = readers_[cell];
    if (Races(reader, now, is_shared) && !(is_shared && IsOutsider(other_readers_[cell], now))) {
      other_readers_[cell] = reader;
    }
    reader = now;
  }
  void Write(size_t cell, Accessor now, bool is_shared, const auto& report) {
    if (Races(writers_[cell], now, is_shared)) {
      report(writers_[cell], true);
    } else if (Races(readers_[cell], now, is_shared)) {
      report(readers_[cell], false);
    } else if (Races(other_readers_[cell], now, is_shared)) {
      report(other_readers_[cell], false);
    }
    writers_[cell] = now;
  }

 private:
  static bool IsOutsider(const Accessor& earlier, const Accessor& now) {
    return earlier.time != 0 && earlier.workgroup() != now.workgroup();
  }
  static bool Races(const Accessor& earlier, const Accessor& now, bool is_shared) {
    return earlier.time == now.time ? earlier.invocation != now.invocation
                                    : is_shared && IsOutsider(earlier, now);
  }

  Zeros<Accessor> writers_;
  Zeros<Accessor> readers_;
  Zeros<Accessor> other_readers_;
};

// Lets workgroups run on several threads for as long as their order cannot matter: while each cell
// is used by one workgroup, or only read, or only updated by one atomic operation that commutes.
class Claims {
 public:
  // What is done to a cell. Any other value below kFirstOwner is an atomic operation that commutes.
  using Use = uint32_t;
  static constexpr Use kRead = 1;
  static constexpr Use kWrite = 2;
  static constexpr Use kFirstAtomic = 3;

  enum class Grant : uint8_t { kAlone, kShared, kRefused };

  explicit Claims(size_t cells) : states_(cells) {}
  bool is_allocated() const { return states_.is_allocated(); }

  Grant Claim(size_t cell, uint32_t workgroup, Use use) {
    const uint32_t read_alone = kFirstOwner + 2 * workgroup;
    const uint32_t written_alone = read_alone + 1;
    const std::atomic_ref<uint32_t> state(states_[cell]);
    uint32_t old = state.load(std::memory_order_relaxed);
    while (true) {
      uint32_t wanted = use;
      if (old == written_alone || (use == kWrite && (old == 0 || old == read_alone))) {
        wanted = written_alone;
      } else if (use == kRead && (old == 0 || old == read_alone)) {
        wanted = read_alone;
      } else if (old != 0 && old != use && !(use == kRead && old >= kFirstOwner && old % 2 == 0)) {
        return Grant::kRefused;
      }
      if (wanted == old || state.compare_exchange_weak(old, wanted, std::memory_order_relaxed)) {
        return wanted >= kFirstOwner ? Grant::kAlone : Grant::kShared;
      }
    }
  }

 private:
  static constexpr uint32_t kFirstOwner = 512;

  // Zero, a Use that workgroups share, or the one workgroup that has read or written the cell.
  Zeros<uint32_t> states_;
};

}  // namespace sheen::exec
