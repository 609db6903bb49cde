// Nothing here is timed: a pass that is not linear shows as a test that never ends.

#include "src/base/limits.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "sheen/module.h"
#include "sheen/spirv.h"
#include "test/limits/extremes.h"

namespace sheen {
namespace {

using testing::HasSubstr;

class Limits : public testing::TestWithParam<Extreme> {};

TEST_P(Limits, HoldOnASmallStack) {
  const Extreme& extreme = GetParam();
  const std::string source = extreme.source();
  OnSmallStack([&] {
    const Result<Module> module = Compile(source);
    const std::string first = module.diagnostics.empty() ? "" : Render(module.diagnostics[0]);
    ASSERT_EQ(static_cast<bool>(module), extreme.refusal == nullptr) << first;
    if (!module) {
      EXPECT_THAT(first, HasSubstr(extreme.refusal));
      EXPECT_LE(module.diagnostics.size(), limits::kDiagnostics + 1);
    } else if (module->FindDeclaration("main")) {
      EXPECT_TRUE(module->Specialize({.entry_point = "main"}));
      const auto spirv = CompileToSpirv(*module);
      if (!spirv) {
        EXPECT_THAT(spirv.diagnostics.back().message, HasSubstr("too large for SPIR-V"));
      }
    }
  });
}

INSTANTIATE_TEST_SUITE_P(, Limits, testing::ValuesIn(Extremes().begin(), Extremes().end()),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace sheen
