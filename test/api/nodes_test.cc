#include "sheen/nodes.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "sheen/module.h"
#include "test/api/must.h"

namespace sheen {
namespace {

template <typename Node>
std::vector<std::string> TextsOf(const std::vector<Node>& nodes) {
  std::vector<std::string> texts;
  for (const Node& node : nodes) texts.emplace_back(node.location().text());
  return texts;
}

TEST(Declaration, IsListedInSourceOrder) {
  const Module module = Must(Compile(R"(
    fn f(p: A) -> i32 { return c; } const c = 1; override o = 2; var<private> v: S;
    struct S { m: i32 } alias A = u32; const_assert c == 1;)"));
  std::string listed;
  for (const Declaration& declaration : module.declarations()) {
    listed.append(ToString(declaration.kind())).append(" ").append(declaration.name());
    listed += declaration.type() ? ":" + declaration.type()->name() + " " : "";
  }
  EXPECT_EQ(listed,
            "fn f:i32 const c:abstract-int override o:i32 var v:S struct S:S alias A:u32 "
            "const_assert ");
  const Declaration parameter = module.FindDeclaration("f")->parameters().at(0);
  EXPECT_EQ(parameter.kind(), DeclarationKind::kParameter);
  EXPECT_EQ(parameter.stage(), EvaluationStage::kRuntime);
  EXPECT_FALSE(module.FindDeclaration("c")->body());
}

TEST(Statement, GivesItsPartsInTheDocumentedOrder) {
  const Module module = Must(Compile(R"(fn f() {
    var x = 0;
    x += 2;
    _ = x;
    if x > 0 { x++; } else if x < 0 {} else { return; }
    switch x { case 1, 2 {} default { break; } }
    for (var i = 0; i < 4; i++) { continue; }
    while x > 9 {}
    loop { continuing { break if true; } }
    workgroupBarrier();
    const_assert true;
    discard;
  })"));
  const std::vector<Statement> body = module.FindDeclaration("f")->body()->children();
  std::vector<StatementKind> kinds;
  for (const Statement& statement : body) kinds.push_back(statement.kind());
  using enum StatementKind;
  using testing::ElementsAre;
  ASSERT_THAT(kinds, ElementsAre(kDeclaration, kAssignment, kAssignment, kIf, kSwitch, kFor, kWhile,
                                 kLoop, kCall, kConstAssert, kDiscard));
  EXPECT_EQ(body[0].declaration()->name(), "x");
  EXPECT_THAT(TextsOf(body[1].expressions()), ElementsAre("x", "2"));
  EXPECT_THAT(TextsOf(body[2].expressions()), ElementsAre("x"));
  EXPECT_THAT(TextsOf(body[3].expressions()), ElementsAre("x > 0", "x < 0"));
  EXPECT_THAT(TextsOf(body[3].children()), ElementsAre("{ x++; }", "{}", "{ return; }"));
  EXPECT_THAT(TextsOf(body[4].expressions()), ElementsAre("x", "1", "2"));
  EXPECT_THAT(TextsOf(body[5].children()), ElementsAre("var i = 0", "i++", "{ continue; }"));
  EXPECT_EQ(body[7].children().at(1).children().at(0).kind(), kBreakIf);
}

TEST(Expression, KnowsItsTypeStageAndValue) {
  const Module module = Must(Compile("override o = 1f; var<private> v: array<vec2f, 2>;"));
  const Expression call = Must(module.Analyze("max(-v[1].x, (o + 0.1))"));
  EXPECT_EQ(call.kind(), ExpressionKind::kCall);
  EXPECT_EQ(call.name(), "max");
  EXPECT_FALSE(call.declaration());
  ASSERT_THAT(TextsOf(call.operands()), testing::ElementsAre("-v[1].x", "(o + 0.1)"));

  const Expression member = call.operands()[0].operands().at(0);
  EXPECT_EQ(member.kind(), ExpressionKind::kMember);
  EXPECT_EQ(member.name(), "x");
  EXPECT_EQ(member.operands().at(0).operands().at(0).declaration()->name(), "v");

  const Expression sum = call.operands()[1].operands().at(0);
  EXPECT_EQ(sum.name(), "+");
  EXPECT_EQ(sum.stage(), EvaluationStage::kOverride);
  EXPECT_FALSE(sum.value());
  EXPECT_EQ(sum.operands().at(1).value()->AsFloat(), double{0.1F});
  EXPECT_EQ(sum.operands().at(1).unconverted_value()->AsFloat(), 0.1);
}

TEST(Module, FindsWhatIsAtAPosition) {
  const Module module =
      Must(Compile("fn é(a: i32) -> i32 {\r\n\tlet b = abs(a) + 2;\rreturn b; }"));
  const auto text_at = [&](Position at) { return module.ExpressionAt(at).value().location(); };
  EXPECT_EQ(text_at({1, 9}).text(), "i32");
  EXPECT_EQ(text_at({2, 11}).text(), "abs(a)");
  EXPECT_EQ(text_at({2, 14}).text(), "a");
  EXPECT_EQ(text_at({2, 17}).text(), "abs(a) + 2");
  EXPECT_EQ(module.ExpressionAt({3, 8})->declaration()->location().start().line, 2);
  EXPECT_EQ(module.DeclarationAt({1, 4})->name(), "é");
  EXPECT_EQ(module.DeclarationAt({1, 6})->name(), "a");
  EXPECT_EQ(module.DeclarationAt({2, 6})->name(), "b");
  for (const Position outside : {Position{0, 0}, {1, 0}, {1, 99}, {4, 1}, {~0U, ~0U}}) {
    EXPECT_FALSE(module.ExpressionAt(outside) || module.DeclarationAt(outside));
  }
}

}  // namespace
}  // namespace sheen
