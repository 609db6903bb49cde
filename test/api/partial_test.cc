#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sheen/fold.h"
#include "sheen/module.h"
#include "sheen/prove.h"
#include "sheen/reflect.h"
#include "sheen/spirv.h"
#include "test/api/deletions.h"
#include "test/api/must.h"

namespace sheen {
namespace {

constexpr const char* kWrong = R"(const size = 4u;
const broken = size + ;
const spoilt = broken * 2;
override scale = 1.5;
override bad_default: f32 = missing;
fn f() -> u32 {
  let lost = (;
  return size * 2;
}
@compute @workgroup_size(1) fn main() {})";

TEST(Partial, AnswersForWhatDoesNotDependOnAnError) {
  const auto [module, diagnostics] = CompilePartial(kWrong);
  EXPECT_TRUE(module.has_errors());
  EXPECT_EQ(diagnostics.size(), 3U);
  EXPECT_EQ(Must(module.Evaluate("size + 1")).ToString(), "5");
  EXPECT_EQ(module.ExpressionAt({8, 15})->value()->ToString(), "8");
  EXPECT_EQ(FindRange(*module.ExpressionAt({8, 15}))->max, 8);
  EXPECT_EQ(module.FindDeclaration("broken")->kind(), DeclarationKind::kError);

  const Module specialized = Must(module.Specialize({.overrides = {{"scale", 3}}}));
  EXPECT_TRUE(specialized.has_errors());
  EXPECT_EQ(Must(specialized.Evaluate("scale * 2")).ToString(), "6.0");
  for (const char* name : {"broken", "spoilt + 1", "bad_default"}) {
    EXPECT_EQ(MustFail(specialized.Evaluate(name)).code, "depends-on-error") << name;
  }
}

TEST(Partial, IsRefusedByWhatNeedsTheWholeModule) {
  const Module module = CompilePartial(kWrong).module;
  EXPECT_FALSE(Compile(kWrong));
  EXPECT_EQ(MustFail(Fold(module)).code, "depends-on-error");
  EXPECT_EQ(MustFail(Reflect(module)).code, "depends-on-error");
  EXPECT_EQ(MustFail(ExportHostCode(module, HostLanguage::kC)).code, "depends-on-error");
  EXPECT_EQ(MustFail(CompileToSpirv(module)).code, "depends-on-error");
  EXPECT_EQ(MustFail(module.Specialize({"main"})).code, "depends-on-error");
  EXPECT_THAT(CheckEntryPoints(module, {}), testing::IsEmpty());
}

TEST(Partial, SurvivesTheDeletionOfAnyToken) {
  const std::string shader = R"(enable f16;
const first = 1h;
alias Cell = vec2<u32>;
struct Params {
  @align(16) size: Cell,
  weights: array<vec4f, 2>,
}
const origin = Cell(1, 2);
@group(0) @binding(0) var<uniform> params: Params;
const second = origin.y << 2;
override gain: f32 = 0.5;

fn weigh(p: ptr<function, f32>, i: u32) -> f32 {
  const bias = 0.25;
  if i > 1u && *p < 2.0 {
    return bias;
  } else if i == 0 {
    *p += gain;
  }
  switch i {
    case 0, 1: { return params.weights[i].x; }
    default: { return -*p; }
  }
}
const third = array(1, 2, 3)[2];

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var sum = 0.0;
  for (var i = 0u; i < params.size.x; i++) {
    sum = weigh(&sum, i);
  }
  loop {
    continuing { break if sum > 1; }
  }
}
const last = 4;
const_assert last > third;
)";
  ASSERT_TRUE(Compile(shader));
  Deletions counts;
  DeleteTokens(shader, 1, counts);
  EXPECT_GT(counts.tries, 250U);
  EXPECT_EQ(counts.with_constants_kept, counts.with_constants);
  EXPECT_GE(counts.with_one_error * 100, counts.with_errors * 90);
}

}  // namespace
}  // namespace sheen
