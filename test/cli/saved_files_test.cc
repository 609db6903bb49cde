// Files as people save them.

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "test/cli/shell.h"

namespace sheen::cli {
namespace {

using std::string_literals::operator""s;

class SavedFiles : public ShellTest {
 protected:
  // What `check` prints after the first line of a file's only error.
  std::string ExcerptOf(const std::string& source) const {
    const Outcome outcome = Run("sheen check -", source);
    EXPECT_EQ(outcome.status, 1);
    return outcome.err.substr(outcome.err.find('\n') + 1);
  }

  void ExpectOneError(const std::string& source, const std::string& cause) const {
    const Outcome outcome = Run("sheen check - 2>&1 | grep -a error:", source);
    EXPECT_THAT(outcome.out, testing::HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 1) << outcome.out;
  }
};

TEST_F(SavedFiles, MayEndLinesInAnyWay) {
  const auto results = [&](const std::string& line_break, const std::string& ending) {
    const std::string head = "// naïve" + line_break + "const größe =" + line_break;
    return Run("sheen eval -", head + "\t4;" + ending).out +
           Run("sheen eval - --at 3:2", head + "\t4;" + ending).out +
           Run("sheen check -", head + "\t4 +;" + ending).err;
  };
  const std::string clean = results("\n", "\n");
  EXPECT_THAT(clean, testing::StartsWith("const größe: abstract-int = 4\nexpression: 4\n"));
  EXPECT_THAT(clean, testing::HasSubstr("<stdin>:3:5: error"));
  EXPECT_EQ(results("\n", ""), clean);
  for (const char* line_break : {"\r\n", "\r", "\f", "\u0085", "\u2028"}) {
    EXPECT_EQ(results(line_break, line_break), clean) << testing::PrintToString(line_break);
  }
}

TEST_F(SavedFiles, MayBeEmpty) {
  const Outcome outcome = Run("sheen check - && sheen eval -");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out + outcome.err, "");
}

TEST_F(SavedFiles, WithAByteOrderMarkGetAWarning) {
  const Outcome outcome = Run("sheen eval - --at 1:11", "\ufeffconst a = 7;");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::EndsWith("value: 7\n"));
  EXPECT_THAT(outcome.err, testing::StartsWith("<stdin>:1:1: warning: WGSL forbids a byte order"));
}

TEST_F(SavedFiles, ThatAreNotWgslTextGetOneErrorThatSaysWhy) {
  ExpectOneError("\xff\xfe/\0/\0\n\0"s, "not valid UTF-8");
  ExpectOneError("\xfe\xff\0/\0/\0\n"s, "not valid UTF-8");
  ExpectOneError("c\0o\0n\0s\0t\0"s, "null character");
  ExpectOneError("// caf\xe9\n// na\xefve\n", "not valid UTF-8");
  ExpectOneError("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\b\6\0\0\0\x1f"s, "not valid UTF-8");
  ExpectOneError("const\u00a0x\u00a0=\u00a0 1;", "no-break space");
  ExpectOneError("#import bevy::view\n#define N 4\n#ifdef N\nconst a = N;\n#endif\n", "preprocess");
}

TEST_F(SavedFiles, AreUnderlinedUnderTabsAndWideCharacters) {
  EXPECT_EQ(ExcerptOf("\tconst 名前 = 未定義;"),
            "      const 名前 = 未定義;\n"
            "                   ^^^^^^\n");
  EXPECT_EQ(ExcerptOf("const e\u0301 = xyzzy;"),
            "  const e\u0301 = xyzzy;\n"
            "            ^^^^^\n");
}

TEST_F(SavedFiles, NeverSendControlCharactersToTheTerminal) {
  EXPECT_EQ(ExcerptOf("/*\x1b[2J\a*/ const a = xyzzy;"),
            "  /*\\u{1b}[2J\\u{7}*/ const a = xyzzy;\n"
            "                               ^^^^^\n");
  EXPECT_THAT(Run("sheen check -", "const \x1b").err, testing::Not(testing::HasSubstr("\x1b")));
}

TEST_F(SavedFiles, WithLongLinesAreShownAroundTheSpan) {
  const std::string padding(100000, ';');
  EXPECT_EQ(ExcerptOf(padding + "const a = xyzzy" + padding),
            "  ..." + padding.substr(0, 30) + "const a = xyzzy" + padding.substr(0, 75) + "...\n" +
                std::string(45, ' ') + "^^^^^\n");
}

}  // namespace
}  // namespace sheen::cli
