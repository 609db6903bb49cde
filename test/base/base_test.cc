#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "src/base/arena.h"
#include "src/base/features.h"
#include "src/base/limits.h"
#include "src/base/source.h"
#include "src/base/spelling.h"
#include "src/base/symbols.h"
#include "src/base/utf8.h"
#include "src/base/warnings.h"

namespace sheen {
namespace {

TEST(Arena, KeepsObjectsInPlaceAsItGrows) {
  Arena arena;
  std::vector<int*> numbers;
  for (int i = 0; i < 100000; ++i) numbers.push_back(arena.New<int>(i));
  const std::span<char> large = arena.NewArray<char>(1 << 20);
  for (int i = 0; i < 100000; ++i) ASSERT_EQ(*numbers[i], i);
  EXPECT_EQ(large.back(), 0);
}

TEST(SourceSet, FindsTheSourceOfAnOffset) {
  SourceSet module;
  module.Add("file", "abc");
  const Span define = module.Add("define", "de").span();
  SourceSet query(&module);
  const Span expression = query.Add("query", "f").span();

  EXPECT_EQ(query.Find(3).name(), "file");
  EXPECT_EQ(query.Text(define), "de");
  EXPECT_EQ(query.Text(expression), "f");
}

TEST(SymbolTable, TellsApartNamesThatShareALongPrefix) {
  SourceSet sources;
  SymbolTable symbols;
  std::vector<std::string> names;
  for (int i = 0; i < 2000; ++i)
    names.push_back(std::string(i % 40 + 1, 'a') + std::to_string(i / 40));
  for (const std::string& name : names) symbols.Intern(sources.Add("", name).text());

  ASSERT_EQ(symbols.size(), names.size());
  for (const std::string& name : names) EXPECT_EQ(symbols.Name(symbols.Find(name)), name);
  EXPECT_FALSE(symbols.Find("b"));
}

TEST(SymbolTable, SharesItsParentsSymbolsWithoutChangingIt) {
  SourceSet sources;
  SymbolTable parent;
  const Symbol shared = parent.Intern(sources.Add("", "shared").text());
  SymbolTable child(&parent);

  EXPECT_EQ(child.Intern(sources.Add("", "shared").text()), shared);
  EXPECT_EQ(child.Name(child.Intern(sources.Add("", "own").text())), "own");
  EXPECT_FALSE(parent.Find("own"));
}

TEST(NameIndex, FindsEveryNameAndNothingElse) {
  for (size_t position = 0; position < kFeatureNames.names().size(); ++position) {
    EXPECT_EQ(kFeatureNames.Find(kFeatureNames[position]), position);
  }
  EXPECT_FALSE(kFeatureNames.Find("f32"));
  EXPECT_FALSE(kFeatureNames.Find(""));
}

TEST(Utf8, RefusesWhatIsNotUtf8) {
  EXPECT_EQ(DecodeUtf8("\xf0\x9f\x8e\xa8").value, 0x1f3a8U);
  for (const char* bad : {"\x80", "\xc0\x80", "\xe0\x80\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80",
                          "\xe2\x82", "\xff"}) {
    EXPECT_FALSE(DecodeUtf8(bad).valid()) << bad;
  }
}

TEST(Utf8, MeasuresLineBreaks) {
  EXPECT_EQ(LineBreakLength("\r\n"), 2U);
  EXPECT_EQ(LineBreakLength("\rx"), 1U);
  EXPECT_EQ(LineBreakLength("\u2028"), 3U);
  EXPECT_EQ(LineBreakLength("\t"), 0U);
}

TEST(SpellingGuess, PicksTheNearestNameThatIsNearEnough) {
  const auto guess = [](std::string_view word) {
    constexpr std::string_view kNames[] = {"length", "light", "normalize", "x"};
    return SpellingGuess(word).ConsiderAll(kNames).best().value_or("nothing");
  };
  EXPECT_EQ(guess("lenght"), "length");
  EXPECT_EQ(guess("normalise"), "normalize");
  EXPECT_EQ(guess("X"), "x");
  EXPECT_EQ(guess("y"), "nothing");
  EXPECT_EQ(guess("colour"), "nothing");
}

TEST(Diagnostics, AreSortedAndCapped) {
  diag::List list;
  for (uint32_t i = 1000; i > 0; --i)
    list.Error("syntax"_code, {i, i}, "error $0 costs $1", i, "$1");
  const std::vector<diag::Diagnostic> kept = list.TakeSorted({});

  ASSERT_EQ(kept.size(), limits::kDiagnostics + 1);
  EXPECT_EQ(kept.front().message, "error 901 costs $1");
  EXPECT_THAT(kept.back().message, testing::HasSubstr("the limit is 100"));
}

}  // namespace
}  // namespace sheen
