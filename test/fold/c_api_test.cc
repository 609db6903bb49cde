#include <gtest/gtest.h>

#include <string_view>

#include "sheen/sheen.h"

namespace {

class FoldFromC : public testing::Test {
 protected:
  void SetUp() override {
    constexpr std::string_view kSource =
        "override gain = 1f; fn scale(x: f32) -> f32 { return min(x, 0x1.fffffep127f) * gain; }";
    ASSERT_EQ(sheen_compile(kSource.data(), kSource.size(), nullptr, &module, nullptr), SHEEN_OK);
  }
  void TearDown() override {
    sheen_string_free(source);
    sheen_options_free(options);
    sheen_module_free(module);
  }

  sheen_options* options = sheen_options_new();
  sheen_module* module = nullptr;
  char* source = nullptr;
};

TEST_F(FoldFromC, UsesTheOptions) {
  sheen_options_add_override(options, "gain", 3);
  sheen_options_assume_finite_math(options, nullptr);
  sheen_options_set_minify(options, true);
  sheen_fold_statistics statistics;
  ASSERT_EQ(sheen_module_fold(module, options, &source, &statistics, nullptr), SHEEN_OK);
  EXPECT_STREQ(source, "const E=3f;fn A(e:f32)->f32{return e*3;}\n");
  EXPECT_EQ(statistics.operations_before, 2U);
  EXPECT_EQ(statistics.operations_after, 1U);
}

TEST_F(FoldFromC, GivesDiagnosticsAndNoSourceAfterAnError) {
  sheen_options_assume_finite_math(options, "missing");
  sheen_diagnostics* diagnostics = nullptr;
  EXPECT_EQ(sheen_module_fold(module, options, &source, nullptr, &diagnostics), SHEEN_INVALID);
  EXPECT_EQ(source, nullptr);
  EXPECT_EQ(sheen_diagnostics_count(diagnostics), 1U);
  sheen_diagnostics_free(diagnostics);
}

}  // namespace
