#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "src/base/warnings.h"
#include "src/parser/parse.h"
#include "src/resolver/resolve.h"

namespace sheen::resolver {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Resolved {
 public:
  explicit Resolved(std::string_view text, FeatureSet disabled = {}) {
    parser::ParseModule("", text, {}, tree_, diagnostics_);
    EXPECT_FALSE(diagnostics_.has_errors()) << text;
    module_ = Resolve(tree_, disabled, diagnostics_);
  }

  Resolved& WithOverrides(std::vector<OverrideValue> values, std::string_view entry = "") {
    std::vector<const sem::Function*> entry_points;
    if (!entry.empty()) entry_points.push_back(module_->FindGlobal(entry)->TryAs<sem::Function>());
    pipeline_ = ApplyOverrides(*module_, values, entry_points, diagnostics_);
    return *this;
  }

  const sem::Program& program() const { return pipeline_ ? *pipeline_ : *module_; }

  std::vector<std::string> Errors() {
    std::vector<std::string> messages;
    for (const diag::Diagnostic& error : diagnostics_.TakeSorted({})) {
      if (error.severity == diag::Severity::kError) messages.push_back(error.message);
    }
    return messages;
  }

  // The last expression that is spelled `text`.
  const sem::Expr& Find(std::string_view text) const {
    ast::ExprId id(tree_.expressions.size() - 1);
    while (id.index() > 0 && tree_.Text(id) != text) id = id.previous();
    EXPECT_EQ(tree_.Text(id), text);
    return program()[id];
  }

  // "stage type", of an expression in the module's scope.
  std::string Query(std::string_view text) {
    ast::Tree tree(&tree_);
    const ast::ExprId root = parser::ParseExpression("", text, tree, diagnostics_);
    const std::unique_ptr<sem::Program> query =
        ResolveExpression(tree, root, program(), diagnostics_);
    const sem::Expr& expr = (*query)[root];
    if (!expr.is_value()) return "error";
    constexpr std::string_view kStages[] = {"const", "override", "runtime"};
    return Format("$0 $1", kStages[static_cast<int>(expr.stage)], expr.type);
  }

  int64_t IntegerOf(std::string_view name) const {
    return program().FindGlobal(name)->TryAs<sem::Variable>()->value().scalar().as_int();
  }

 private:
  ast::Tree tree_;
  diag::List diagnostics_;
  std::unique_ptr<sem::Program> module_;
  std::unique_ptr<sem::Program> pipeline_;
};

TEST(Resolver, GivesEachExpressionATypeAndAStage) {
  Resolved module(
      "const c = 2; override o = 1u; var<private> v: array<vec3f, 2>; alias V = vec2i;");
  const std::pair<const char*, const char*> cases[] = {
      {"c + 0.5", "const abstract-float"},
      {"vec3(c, 1u, 2)", "const vec3<u32>"},
      {"mat2x2(1, 2, 3, 4)[0]", "const vec2<abstract-float>"},
      {"array(vec2(1), vec2(2.0))", "const array<vec2<abstract-float>, 2>"},
      {"vec4()", "const vec4<abstract-int>"},
      {"V(vec2(1.5)).yyx", "const vec3<i32>"},
      {"modf(1.5).whole", "const abstract-float"},
      {"array(1, 2)[o]", "override i32"},
      {"1 << o", "override i32"},
      {"false && o > 0", "override bool"},
      {"v[c - 1].xy * c", "runtime vec2<f32>"},
      {"&v[0]", "runtime ptr<private, vec3<f32>>"},
      {"vec2u(1i, 2)", "error"},
      {"V", "error"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(module.Query(text), expected) << text;
}

TEST(Resolver, RecordsLoadsAndConversionsOnTheNode) {
  const Resolved module("fn f() { var a = vec2f(); var b = 0f; b = a.x + 3; }");
  EXPECT_EQ(module.Find("b").category, sem::Category::kReference);
  EXPECT_EQ(module.Find("a").category, sem::Category::kReference);
  EXPECT_EQ(module.Find("a.x").category, sem::Category::kLoadedReference);
  EXPECT_EQ(module.Find("a.x").root()->name(), "a");
  EXPECT_TRUE(module.Find("3").was_converted());
  EXPECT_EQ(module.Find("3").type, sem::kF32);
}

TEST(Resolver, ResolvesDeclarationsInAnyOrder) {
  Resolved module(
      "const a = S().m[b] + b; struct S { m: array<i32, c> } const b = c - 1; const c = 3;");
  EXPECT_THAT(module.Errors(), IsEmpty());
  EXPECT_EQ(module.IntegerOf("a"), 2);
}

TEST(Resolver, LetsInnerNamesHideOuterOnes) {
  Resolved module(R"(
      const a = 1;
      alias vec2f = u32;
      fn f(f: i32, i32: i32) {
        const a = a + 1;
        { const a = a * 10; const_assert a == 20; }
        const_assert a == 2;
        for (var max = max(f, i32); ; ) { let max: vec2f = 1u; }
      })");
  EXPECT_THAT(module.Errors(), IsEmpty());
}

TEST(Resolver, SkipsEvaluationButNotTypesAfterAShortCircuit) {
  EXPECT_THAT(Resolved("const a = false && 1 / 0 == i32(1e99 * 1e299);").Errors(), IsEmpty());
  EXPECT_THAT(Resolved("const a = true && 1 / 0 == 0;").Errors(), testing::SizeIs(1));
  EXPECT_THAT(Resolved("const a = true || array<u32, 1 - 1>()[0] == 0;").Errors(),
              ElementsAre(HasSubstr("greater than 0")));
  EXPECT_THAT(Resolved("const a = true || array<u32, i32(true || 1 / 0 > 0)>()[9] == 0;").Errors(),
              IsEmpty());
}

TEST(Resolver, LaysOutStructures) {
  const Resolved module(
      "struct S { a: f32, b: vec3f, c: f32, @align(32) @size(40) d: mat2x3f, e: array<vec3u> }");
  const sem::Type* type = module.program().FindGlobal("S")->type;
  std::vector<uint32_t> offsets;
  for (const sem::Member& member : type->structure->members) offsets.push_back(member.offset);
  EXPECT_THAT(offsets, ElementsAre(0, 16, 28, 32, 80));
  EXPECT_EQ(type->align, 32U);
  EXPECT_FALSE(type->is_constructible());
}

TEST(Resolver, FindsMembersOfLargeStructures) {
  std::string members;
  for (int i = 0; i < 100; ++i) members += Format("m$0: array<u32, $0 + 1>,", i);
  EXPECT_EQ(Resolved("struct S {" + members + "}").Query("S().m41"), "const array<u32, 42>");
  EXPECT_THAT(Resolved("struct S {" + members + "m7: u32 }").Errors(),
              ElementsAre(HasSubstr("'m7'")));
}

TEST(Resolver, ReportsIndependentErrorsAndNoneThatFollow) {
  Resolved module(R"(
      struct Broken { a: f33 }
      const bad = 1 / 0;
      fn make() -> Broken { return Broken(bad); }
      fn f() {
        var a = make().a + missing;
        a += missing * array<u32, bad>()[0];
        let typed: u32 = 1.5;
        let b: f32 = typed;
      })");
  EXPECT_THAT(module.Errors(),
              ElementsAre(HasSubstr("'f33'"), HasSubstr("zero"), HasSubstr("'missing'"),
                          HasSubstr("'typed'"), HasSubstr("'b'")));
}

TEST(Resolver, HonoursFeaturesThatAreTurnedOff) {
  constexpr std::string_view kText = "fn f(p: ptr<function, vec2f>) -> f32 { return p.x; }";
  EXPECT_THAT(Resolved(kText).Errors(), IsEmpty());
  EXPECT_THAT(Resolved(kText, {Feature::kPointerCompositeAccess}).Errors(),
              ElementsAre(HasSubstr("pointer_composite_access")));
}

TEST(Overrides, AreConvertedAsWebGpuDoes) {
  Resolved module("override i: i32; @id(7) override u: u32; override b: bool; override d = i * 2;");
  module.WithOverrides({{"i", -2.9}, {"7", 4294967295.5}, {"b", 0.25}});
  EXPECT_THAT(module.Errors(), IsEmpty());
  EXPECT_EQ(module.IntegerOf("i"), -2);
  EXPECT_EQ(module.IntegerOf("u"), 4294967295);
  EXPECT_EQ(module.IntegerOf("b"), 1);
  EXPECT_EQ(module.IntegerOf("d"), -4);
}

TEST(Overrides, AreOnlyEvaluatedWhereThePipelineUsesThem) {
  constexpr std::string_view kText = R"(
      override n = 0;
      override quotient = 1 / n;
      @compute @workgroup_size(1) fn safe() { _ = n != 0 && 1 / n > 0; }
      @compute @workgroup_size(1) fn divides() { _ = quotient; })";
  EXPECT_THAT(Resolved(kText).WithOverrides({}, "safe").Errors(), IsEmpty());
  EXPECT_THAT(Resolved(kText).WithOverrides({}, "divides").Errors(),
              ElementsAre(HasSubstr("zero")));
  EXPECT_THAT(Resolved(kText).WithOverrides({{"quotient", 1}}, "divides").Errors(), IsEmpty());
}

TEST(Overrides, SizeArrays) {
  Resolved module("override n: u32; var<workgroup> a: array<vec2f, n * 2>;");
  EXPECT_EQ(module.program().FindGlobal("a")->type->count, 0U);
  EXPECT_EQ(module.WithOverrides({{"n", 3}}).program().FindGlobal("a")->type->size, 48U);
}

}  // namespace
}  // namespace sheen::resolver
