#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sheen/fold.h"
#include "test/link/project.h"

namespace sheen::test {
namespace {

using testing::HasSubstr;

Project Clashing() {
  return {{"main.wesl",
           "import package::lib::a::k as theirs;\nstruct S { x: u32 }\nconst min = 1;\nconst k = "
           "theirs;"},
          {"lib/a.wesl", "struct S { y: u32 }\nconst k = S(min(2, 3));"}};
}

TEST(ProjectQueries, UseTheAuthorsFilesAndNames) {
  const Result<Module> module = CompileOf(Clashing());
  ASSERT_TRUE(module);
  const std::optional<Expression> use = module->ExpressionAt({4, 12});
  ASSERT_TRUE(use);
  EXPECT_EQ(use->location().text(), "theirs");
  EXPECT_EQ(use->type()->name(), "S");
  EXPECT_EQ(use->declaration()->name(), "k");
  EXPECT_EQ(Where(use->declaration()->location()), "lib/a.wesl:2:1");
  EXPECT_EQ(module->ExpressionAt("a.wesl", {2, 11})->name(), "S");
  EXPECT_FALSE(module->ExpressionAt({1, 10}));
}

TEST(ProjectQueries, ReadNamesInTheRootsScope) {
  const Project project = Clashing();
  const Result<Module> module =
      CompileProject(FilesOf(project), "main.wesl", {}, {.defines = {{"min", "40"}}});
  ASSERT_TRUE(module);
  EXPECT_EQ(module->FindConstant("min")->ToString(), "40");
  EXPECT_EQ(*module->Evaluate("min + theirs.y")->ToWgsl(), "42u");
}

TEST(ProjectQueries, AnswerDespiteErrors) {
  const PartialResult result = CompileProjectPartial(
      FilesOf({{"main.wesl", "const a = package::none::x;\nconst b = package::lib::y * 2;"},
               {"lib.wesl", "const y = 21;\nconst z = ;"}}),
      "main.wesl");
  EXPECT_EQ(Summary(result.diagnostics), "main.wesl:1:20 missing-file");
  EXPECT_TRUE(result.module.has_errors());
  EXPECT_EQ(result.module.FindConstant("b")->ToString(), "42");
  EXPECT_FALSE(result.module.FindConstant("a"));
}

TEST(ProjectQueries, AFixEditsTheAuthorsFile) {
  const Result<Module> module = CompileOf({{"main.wesl", "const a = package::lib::x;"},
                                           {"lib.wesl", "\nconst x = lenght(vec2(1.0));"}});
  ASSERT_EQ(Summary(module.diagnostics), "lib.wesl:2:11 undeclared");
  ASSERT_EQ(module.diagnostics[0].fixes.size(), 1U);
  const Edit& edit = module.diagnostics[0].fixes[0].edits[0];
  EXPECT_EQ(Where(edit.location), "lib.wesl:2:11");
  EXPECT_EQ(edit.location.text(), "lenght");
}

TEST(ProjectQueries, AnExtensionIsEnabledAfterTheRootsImports) {
  const Result<Module> module = CompileOf(
      {{"main.wesl", "import package::lib::x;\nconst a = x;"}, {"lib.wesl", "const x = 1h;"}});
  ASSERT_EQ(Summary(module.diagnostics), "lib.wesl:1:11 missing-enable");
  ASSERT_EQ(module.diagnostics[0].fixes.size(), 1U);
  EXPECT_EQ(Where(module.diagnostics[0].fixes[0].edits[0].location), "main.wesl:2:1");
}

TEST(ProjectQueries, NoFixLosesAPath) {
  const std::string root = "const a: u32 = package::lib::x;";
  const Result<Module> module = CompileOf({{"main.wesl", root}, {"lib.wesl", "const x = 1i;"}});
  ASSERT_EQ(Summary(module.diagnostics), "main.wesl:1:16 type-mismatch");
  ASSERT_EQ(module.diagnostics[0].fixes.size(), 1U);
  std::string fixed = root;
  const std::vector<Edit>& edits = module.diagnostics[0].fixes[0].edits;
  for (const Edit& edit : std::views::reverse(edits)) {
    fixed.replace(edit.location.offset(), edit.location.length(), edit.text);
  }
  EXPECT_EQ(fixed, "const a: u32 = u32(package::lib::x);");
}

TEST(ProjectQueries, AMinifiedMapHasTheAuthorsNames) {
  const Result<Module> module =
      CompileOf({{"main.wesl", "fn twice(x: f32) -> f32 { return package::a::twice(x * 1); }"},
                 {"a.wesl", "fn twice(y: f32) -> f32 { if y < 0 { return y; } return y + y; }"}});
  const Result<Folded> folded = Fold(*module, {.minify = true, .source_map = SourceMapOptions()});
  EXPECT_THAT(folded->source_map, HasSubstr(R"("sources":["main.wesl","a.wesl"])"));
  EXPECT_THAT(folded->source_map, HasSubstr(R"("names":["twice","x","f32","y"])"));
}

}  // namespace
}  // namespace sheen::test
