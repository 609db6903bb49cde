#include <gtest/gtest.h>
#include <malloc.h>

#include <string>

#include "sheen/module.h"
#include "test/api/must.h"

// A sanitizer has an allocator of its own.
extern "C" [[gnu::weak]] size_t __sanitizer_get_current_allocated_bytes();

namespace sheen {
namespace {

const bool kIsSanitized = __sanitizer_get_current_allocated_bytes != nullptr;

size_t AllocatedBytes() {
  if (kIsSanitized) return __sanitizer_get_current_allocated_bytes();
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

TEST(Memory, AMillionQueriesDoNotGrowAModule) {
  const Module module = Must(Compile("struct S { a: u32 } const k = 3u;"));
  // Each query brings a value, a type or a name that the module has not seen.
  const auto ask = [&](int from, int to) {
    for (int i = from; i < to; i += 4) {
      const std::string number = std::to_string(i);
      ASSERT_EQ(module.Evaluate("k + " + number)->AsInt(), i + 3);
      ASSERT_EQ(module.Analyze("array<S, " + number + ">()")->type()->count(), i);
      ASSERT_FALSE(module.Evaluate("(name" + number));
      ASSERT_FALSE(module.FindConstant("name" + number));
    }
  };
  ask(1, 1000);
  const size_t before = AllocatedBytes();
  ask(1000, kIsSanitized ? 50'000 : 1'001'000);
  // The allocator counts the few blocks that it keeps at hand as in use.
  EXPECT_LT(AllocatedBytes(), before + 65536);
}

}  // namespace
}  // namespace sheen
