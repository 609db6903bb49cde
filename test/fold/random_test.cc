// A call with constant arguments is run by the executor, which knows no facts and no rules. That
// makes it a judge of everything else that the folder does.

#include <gtest/gtest.h>

#include <optional>
#include <string>

#include "sheen/fold.h"
#include "src/base/format.h"
#include "test/api/must.h"
#include "test/fold/random_function.h"

namespace sheen {
namespace {

constexpr uint32_t kFunctions = 150;
constexpr const char* kArguments[] = {"0u, 0i, false",
                                      "1u, 1i, true",
                                      "2u, -1i, true",
                                      "3u, 8i, false",
                                      "7u, 3i, true",
                                      "16u, -4i, false",
                                      "4294967295u, 2147483647i, true"};

// The text of the result. Nothing if the call takes too many steps.
std::optional<std::string> Call(const std::string& source, const char* arguments) {
  const std::string probe = Format("fn probe() -> u32 { return f($0); }", arguments);
  const std::string folded = Must(Fold(Must(Compile(source + probe)))).source;
  const std::string result = folded.substr(folded.rfind("return"));
  return result.starts_with("return f(") ? std::nullopt : std::optional(result);
}

// Returns how many calls were compared.
uint32_t CompareCalls(const std::string& source, const std::string& folded) {
  uint32_t compared = 0;
  for (const char* arguments : kArguments) {
    const std::optional<std::string> before = Call(source, arguments);
    const std::optional<std::string> after = before ? Call(folded, arguments) : std::nullopt;
    if (!after) break;
    EXPECT_EQ(before, after) << "f(" << arguments << ")\n" << source << "\nfolds to\n" << folded;
    ++compared;
  }
  return compared;
}

// With --gtest_shuffle, --gtest_random_seed chooses other functions.
TEST(RandomFunctions, GiveTheSameResultsAfterFolding) {
  const auto first = static_cast<uint32_t>(
      GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() * kFunctions : 0);
  uint32_t compared = 0;
  for (uint32_t seed = first; seed < first + kFunctions && !HasFailure(); ++seed) {
    const std::string source = RandomFunction(seed);
    const Result<Module> module = Compile(source);
    if (!module) continue;
    const Folded folded = Must(Fold(*module));
    EXPECT_EQ(folded.statistics.functions_declined, 0U) << source;
    EXPECT_EQ(Must(Fold(Must(Compile(folded.source)))).source, folded.source) << source;
    compared += CompareCalls(source, folded.source);
  }
  EXPECT_GT(compared, kFunctions * std::size(kArguments) / 2);
}

}  // namespace
}  // namespace sheen
