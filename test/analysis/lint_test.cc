// The wording and the kinds of warnings are in test/files/lint. These tests are of the APIs.

#include "sheen/lint.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "sheen/sheen.h"
#include "test/api/must.h"

namespace sheen {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

constexpr std::string_view kShader = R"(
override N = 4u;
var<workgroup> tile: array<u32, N>;
fn half(x: u32) -> u32 { return x / 2u; }
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
  tile[i] = tile[i + 4u];
})";

TEST(Lint, UsesDefaultsOrTheValuesThatWereGiven) {
  const Module module = Must(Compile(kShader));
  EXPECT_THAT(Lint(module), ElementsAre(Field(&Diagnostic::code, "index-out-of-bounds")));
  EXPECT_THAT(CheckBounds(module), ElementsAre(Field(&IndexBounds::verdict, Bounds::kProved),
                                               Field(&IndexBounds::verdict, Bounds::kOut)));
  const Module larger = Must(module.Specialize({.overrides = {{"N", 6}}}));
  EXPECT_THAT(Lint(larger), IsEmpty());
  EXPECT_EQ(CheckBounds(larger).at(1).verdict, Bounds::kUnknown);
}

TEST(Lint, SaysNothingOfAModuleWithErrors) {
  const Module module = CompilePartial(std::string(kShader) + " const a = b;").module;
  EXPECT_THAT(Lint(module), IsEmpty());
  EXPECT_THAT(CheckBounds(module), IsEmpty());
}

TEST(Lint, RemembersValuesAcrossLongRunsOfAssignments) {
  const auto after = [](int assignments, std::string_view before, std::string_view end) {
    std::string source = "fn f(c: bool) { var a: array<u32, 4>; var i = 0u; var x = 0u;";
    source += before;
    for (int i = 0; i < assignments; ++i) source += "x = x + 1u;";
    return Lint(Must(Compile(source.append(end))));
  };
  const auto out_of_bounds = ElementsAre(Field(&Diagnostic::code, "index-out-of-bounds"));
  for (int count = 50; count < 150; ++count) {
    EXPECT_THAT(after(count, "", "i = 9u; x = 0u; x = 1u; a[i] = x; }"), out_of_bounds) << count;
    EXPECT_THAT(after(count, "i = 9u; if c {", "} a[i] = x; }"), out_of_bounds) << count;
  }
}

TEST(Lint, FromC) {
  sheen_module* module = nullptr;
  ASSERT_EQ(sheen_compile(kShader.data(), kShader.size(), nullptr, &module, nullptr), SHEEN_OK);
  sheen_diagnostics* warnings = nullptr;
  EXPECT_EQ(sheen_module_lint(module, &warnings), SHEEN_OK);
  EXPECT_EQ(sheen_diagnostics_count(warnings), 1);
  sheen_diagnostics_free(warnings);
  EXPECT_EQ(sheen_module_lint(nullptr, nullptr), SHEEN_NULL_ARGUMENT);

  sheen_bounds* bounds = nullptr;
  ASSERT_EQ(sheen_module_check_bounds(module, &bounds), SHEEN_OK);
  sheen_module_free(module);
  ASSERT_EQ(sheen_bounds_count(bounds), 2);
  sheen_index_bounds item;
  ASSERT_EQ(sheen_bounds_get(bounds, 1, &item), SHEEN_OK);
  EXPECT_EQ(item.verdict, SHEEN_BOUNDS_OUT);
  EXPECT_EQ(item.access.line, 6);
  EXPECT_EQ(item.count, 4);
  EXPECT_EQ(std::string_view(item.range.data, item.range.size), "in [4, 7]");
  EXPECT_EQ(sheen_bounds_get(bounds, 2, &item), SHEEN_OUT_OF_RANGE);
  sheen_bounds_free(bounds);
}

TEST(ProveInModule, FromC) {
  sheen_module* module = nullptr;
  ASSERT_EQ(sheen_compile(kShader.data(), kShader.size(), nullptr, &module, nullptr), SHEEN_OK);
  const sheen_variable x = {"x", "u32"};
  sheen_claim claim = {&x, 1, nullptr, 0, "half(x % N) < 2u", false};
  sheen_proof proof;
  ASSERT_EQ(sheen_module_prove(module, &claim, &proof, nullptr, nullptr, nullptr), SHEEN_OK);
  EXPECT_EQ(proof.verdict, SHEEN_VERDICT_PROVED);

  claim.expression = "tile[0] == x";
  char* reason = nullptr;
  ASSERT_EQ(sheen_module_prove(module, &claim, &proof, nullptr, &reason, nullptr), SHEEN_OK);
  EXPECT_EQ(proof.verdict, SHEEN_VERDICT_UNKNOWN);
  EXPECT_THAT(reason, testing::HasSubstr("'tile'"));
  sheen_string_free(reason);
  sheen_module_free(module);
}

}  // namespace
}  // namespace sheen
