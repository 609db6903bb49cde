// Work is counted as the bytes that are allocated, which a busy machine does not change.
// `./dev test-growth` counts instructions.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "sheen/fold.h"
#include "test/api/must.h"
#include "test/limits/extremes.h"

namespace {
thread_local size_t allocated_bytes = 0;
}

// Inlined, these would look to the compiler like a mismatch of `new` and `free`.
[[gnu::noinline]] void* operator new(size_t size) {
  allocated_bytes += size;
  void* memory = std::malloc(size);
  if (memory == nullptr) std::abort();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept {
  std::free(memory);
}

namespace sheen {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Cost {
  size_t bytes;
  Folded folded;
};

Cost CostOfFolding(const std::string& source) {
  const Module module = Must(Compile(source));
  const size_t before = allocated_bytes;
  Folded folded = Must(Fold(module));
  return {allocated_bytes - before, std::move(folded)};
}

std::string Last(const char* prefix, int count) { return prefix + std::to_string(count); }

std::string SharedChainOfCalls(int n) {
  return "@group(0) @binding(0) var<storage, read_write> out: u32;"
         "@group(0) @binding(1) var<uniform> lost: u32;"
         "fn f0() { out++; }" +
         Repeat(n, "fn f$0() { f$1(); }") +
         Repeat(n, "@compute @workgroup_size(1) fn e$0() { if false { out = lost; }" +
                       Last("f", n) + "(); }");
}

std::string SharedChainOfOverrides(int n) {
  return "@group(0) @binding(0) var<storage, read_write> out: u32; override o0 = 1;" +
         Repeat(n, "override o$0 = o$1;") +
         Repeat(n,
                "@compute @workgroup_size(" + Last("o", n) + ") fn e$0() { if false { out++; } }");
}

std::string DeadCallsWithManyBindings(int n) {
  return Repeat(n, "@group(0) @binding($0) var<uniform> b$0: u32;") + "var<private> sum: u32;" +
         "fn all_of_them() {" + Repeat(n, "sum += b$0;") + "}" +
         Repeat(n, "@compute @workgroup_size(1) fn e$0() { if false { all_of_them(); } }");
}

std::string VariablesInLoops(int n, int depth) {
  return "fn f(x: u32) -> u32 { var sum = 0u;" + Repeat(n, "var v$0 = 0u;") +
         Repeat(depth, "for (var i = 0u; i < x; i++) {") + Repeat(n, "v$0 += x;") +
         Repeat(depth, "}") + Repeat(n, "sum += v$0;") + "return sum; }";
}

// Four times the input would take sixteen times the work of a quadratic pass.
Folded ExpectLinear(std::string (*source)(int)) {
  const Cost small = CostOfFolding(source(400));
  Cost large = CostOfFolding(source(1600));
  EXPECT_LT(large.bytes, 6 * small.bytes);
  EXPECT_LT(large.folded.source.size(), 2 * source(1600).size());
  return std::move(large.folded);
}

TEST(Growth, EntryPointsThatShareAChainOfCalls) {
  const Folded folded = ExpectLinear(SharedChainOfCalls);
  EXPECT_THAT(folded.source, HasSubstr("fn e1600() {\n  _ = &lost;\n  f1600();\n}"));
  EXPECT_EQ(folded.statistics.functions_declined, 0U);
}

TEST(Growth, EntryPointsThatShareAChainOfOverrides) {
  const Folded folded = ExpectLinear(SharedChainOfOverrides);
  EXPECT_THAT(folded.source, HasSubstr("fn e1600() {\n  _ = &out;\n}"));
  EXPECT_EQ(folded.statistics.functions_declined, 0U);
}

TEST(Growth, DeadCallsStayIfTheirBindingsAreTooManyToList) {
  const Folded folded = ExpectLinear(DeadCallsWithManyBindings);
  EXPECT_EQ(folded.statistics.functions_declined, 1600U);
  EXPECT_EQ(CostOfFolding(folded.source).folded.source, folded.source);

  const Folded few = CostOfFolding(DeadCallsWithManyBindings(100)).folded;
  EXPECT_THAT(few.source, HasSubstr("_ = &b99;\n  _ = &b100;\n}"));
  EXPECT_THAT(few.source, Not(HasSubstr("if false")));
}

TEST(Growth, DeepLoopsCostNoMoreThanShallowOnes) {
  EXPECT_LT(CostOfFolding(VariablesInLoops(1000, 120)).bytes,
            2 * CostOfFolding(VariablesInLoops(1000, 2)).bytes);
}

// Each variable becomes a constant only in the round after the one before it did.
std::string ChainOfPrivates(int n) {
  return "var<private> p0 = 0;" + Repeat(n, "var<private> p$0 = 0;") +
         "fn last() -> i32 { return " + Last("p", n) + "; }" +
         Repeat(n, "fn f$0() { if p$1 != 0 { p$0 = 1; } }");
}

TEST(Growth, AReaderLearnsThatTheLastWriteHasGone) {
  const std::string folded = CostOfFolding(ChainOfPrivates(20)).folded.source;
  EXPECT_THAT(folded, HasSubstr("return 0i;"));
  EXPECT_THAT(folded, Not(HasSubstr("if ")));
}

TEST(Growth, FoldingStopsAfterItsLastRound) {
  const Folded folded = ExpectLinear(ChainOfPrivates);
  EXPECT_THAT(folded.source, Not(HasSubstr("if p63 != 0")));
  EXPECT_THAT(folded.source, HasSubstr("if p64 != 0"));
  EXPECT_TRUE(Compile(folded.source));
}

}  // namespace
}  // namespace sheen
