#include <string>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "test/link/project.h"

namespace sheen::test {
namespace {

LinkOptions Preprocessing(std::vector<Condition> conditions = {}) {
  return {.conditions = std::move(conditions), .preprocess = true};
}

std::string Expanded(const std::string& text, std::vector<Condition> conditions = {}) {
  return TextOf({{"main.wgsl", text}}, Preprocessing(std::move(conditions)));
}

TEST(Preprocessor, ExpandsMacrosByTheRulesOfC) {
  const std::pair<const char*, const char*> cases[] = {
      {"#define N 3\nN N2 a.N // N\n", "3 N2 a. 3 // N\n"},
      {"#define F(a, b) (a) * b\nF(1 + 2, g(3, 4)) F\n", "(1 + 2) * g(3, 4) F\n"},
      {"#define A A + B\n#define B A\nA\n", "A + A\n"},
      {"#define G(x) x\n#define H G\nH(H(1))\n", "1\n"},
      {"#define V(n, t) vec##n##t\nV(3, f) V(2,)\n", "vec3f vec2\n"},
      {"#define M -\n-M M-\n", "- - - -\n"},
      {"#define E\n[E]\n", "[]\n"},
      {"#define L 1 + \\\n  2\nL\n", "1 + 2\n"},
      {"#define F(x) x\nF(\n#ifdef A\n1\n#else\n2\n#endif\n)\n", "2\n"},
      {"#define N 1\n#undef N\nN\n", "N\n"},
      {"#define u 1\n2u 0x1u 1e3\n", "2u 0x1u 1e3\n"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(Expanded(text), expected) << text;
}

TEST(Preprocessor, EvaluatesConditions) {
  for (const std::string condition :
       {"1 + 2 * 3 == 7", "defined N && defined(N) && !defined(M)", "N > 3u", "0x10 >> 2 == N",
        "UNKNOWN == 0", "true && !false", "1 || 1 / 0", "(N ? -1 : 1) < 0", "~0 == -1"}) {
    EXPECT_EQ(Expanded("#if " + condition + "\nyes\n#else\nno\n#endif\n", {{"N", "4"}}), "yes\n")
        << condition;
  }
  EXPECT_EQ(Expanded("#if 0\n#if 1 / 0\n#bad\n#endif\n#elif 1\na\n#elif 1\nb\n#endif\n"), "a\n");
}

TEST(Preprocessor, AGivenConditionWinsOverADefine) {
  EXPECT_EQ(Expanded("#define N 1\nN\n", {{"N", "2"}}), "2\n");
  EXPECT_EQ(Expanded("N\n", {{"N"}}), "1\n");
}

TEST(Preprocessor, LooksBesideTheFileAndThenInTheIncludeFolders) {
  LinkOptions options = Preprocessing();
  options.include_dirs = {"lib"};
  EXPECT_EQ(TextOf({{"src/main.wgsl", "#include \"a.h\"\n#import b\n#import b\n#include \"a.h\"\n"},
                    {"src/a.h", "near"},
                    {"lib/a.h", "far"},
                    {"lib/b.wgsl", "b\n#include \"a.h\""}},
                   options),
            "near\nb\nfar\nnear\n");
}

TEST(Preprocessor, GivesTheSameTextHoweverFilesWereSaved) {
  EXPECT_EQ(TextOf({{"my main.wgsl", "\xef\xbb\xbf#include \"a b.h\"\r\nN\r\nend"},
                    {"a b.h", "\xef\xbb\xbf#define N 1 \\\r\n + 2"}},
                   Preprocessing()),
            "1 + 2\nend\n");
}

TEST(Preprocessor, RefusesBadInputWithOneError) {
  const std::pair<const char*, const char*> cases[] = {
      {"#include \"none.h\"\n#include \"other.h\"", "main.wgsl:1:10 missing-file"},
      {"#include \"main.wgsl\"", "main.wgsl:1:10 include-cycle"},
      {"#include none", "main.wgsl:1:10 bad-directive"},
      {"#inclde \"a\"", "main.wgsl:1:1 bad-directive"},
      {"a\n#ifdef A\n", "main.wgsl:2:1 unbalanced-conditional"},
      {"#endif", "main.wgsl:1:1 unbalanced-conditional"},
      {"#if 1\n#else\n#elif 1\n#endif", "main.wgsl:3:1 unbalanced-conditional"},
      {"#if 1 / 0\n#endif", "main.wgsl:1:7 bad-condition"},
      {"#define F(a) a\nF(1, 2)", "main.wgsl:2:1 bad-macro-use"},
      {"#define F(a) a\nF(1", "main.wgsl:2:1 bad-macro-use"},
      {"#define F(a, a) a", "main.wgsl:1:14 bad-directive"},
      {"#error no", "main.wgsl:1:1 error-directive"},
      {"#line 0", "main.wgsl:1:7 bad-directive"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(Expanded(text), expected) << text;
}

TEST(Preprocessor, RefusesAMacroThatDoublesFortyTimes) {
  std::string text = "#define M0 x\n";
  for (int i = 1; i <= 40; ++i) {
    const std::string half = " M" + std::to_string(i - 1);
    text += "#define M" + std::to_string(i) + half + half + "\n";
  }
  EXPECT_EQ(Expanded(text + "M40"), "main.wgsl:42:1 too-large");
}

TEST(Preprocessor, RefusesIncludesThatDoubleFortyTimes) {
  Project project;
  for (int i = 0; i < 40; ++i) {
    const std::string line = "#include \"" + std::to_string(i + 1) + "\"\n";
    project.emplace_back(std::to_string(i), line + line);
  }
  project.emplace_back("40", "");
  EXPECT_THAT(TextOf(project, Preprocessing()), testing::MatchesRegex("[0-9:]* too-large"));
}

TEST(Preprocessor, SaysWhichMacroAndIncludeLedToAnError) {
  const Result<Module> result = CompileOf(
      {{"main.wgsl", "#define BAD 1.5\n#include \"a.h\""}, {"a.h", "\nconst a: u32 = BAD;"}},
      Preprocessing());
  ASSERT_EQ(Summary(result.diagnostics), "a.h:2:16 type-mismatch");
  std::vector<std::string> notes;
  for (const Note& note : result.diagnostics[0].notes) {
    if (note.location) notes.push_back(Where(*note.location) + " " + note.message);
  }
  EXPECT_THAT(notes, testing::IsSupersetOf({"main.wgsl:1:13 from the macro 'BAD'",
                                            "main.wgsl:2:10 'a.h' is included here"}));
}

TEST(Preprocessor, LineDirectivesRenumber) {
  EXPECT_EQ(FaultsOf({{"main.wgsl", "#line 70 \"x.wgsl\"\n\nconst a = b;"}}, Preprocessing()),
            "x.wgsl:71:11 undeclared");
}

}  // namespace
}  // namespace sheen::test
