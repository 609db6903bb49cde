#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "src/base/source.h"

namespace sheen::link {

// The results that a File caches. Each depends only on its text, so all variants share it.
enum class CacheSlot : uint8_t {
  kWeslModule,
  kDirectives,
  kManifest,
  kBundle,
  kWords,
  kTestedByDirectives,
  kCount
};

// One of an author's files. It is shared between links and threads.
class File {
 public:
  // Drops a leading byte order mark.
  File(std::string_view path, std::string_view text, std::string identity);

  std::string_view path() const { return source_.name(); }
  // The same for every path that leads to this file.
  const std::string& identity() const { return identity_; }
  // Its offsets start at 0.
  const Source& source() const { return source_; }
  std::string_view text() const { return source_.text(); }

  // `T(*this)`, made the first time it is asked for. `T::kCacheSlot` names its slot.
  template <typename T>
  const T& As() const {
    Slot& slot = slots_[static_cast<size_t>(T::kCacheSlot)];
    std::call_once(slot.once, [&] { slot.value = std::make_shared<const T>(*this); });
    return *static_cast<const T*>(slot.value.get());
  }

  // The length of the byte order mark that was dropped, or zero.
  uint32_t skipped_bytes() const { return skipped_bytes_; }

 private:
  struct Slot {
    std::once_flag once;
    std::shared_ptr<const void> value;
  };

  uint32_t skipped_bytes_;
  Source source_;
  std::string identity_;
  mutable std::array<Slot, static_cast<size_t>(CacheSlot::kCount)> slots_;
};

using FilePtr = std::shared_ptr<const File>;

}  // namespace sheen::link
