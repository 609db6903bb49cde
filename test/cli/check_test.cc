#include <gmock/gmock.h>

#include <string>

#include "test/cli/shell.h"

namespace sheen::cli {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Check = ShellTest;

constexpr const char* kValid = "const a = 1;\n";
constexpr const char* kWrong = "const a = nope;\n";

TEST_F(Check, SaysNothingOfAValidFile) {
  Write("a.wgsl", kValid);
  const Outcome outcome = Run("sheen check a.wgsl");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out + outcome.err, "");
}

TEST_F(Check, ReadsStandardInput) {
  const Outcome outcome = Run("sheen check -", kWrong);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, StartsWith("<stdin>:1:11: error: "));
}

TEST_F(Check, SearchesFoldersForShadersOnly) {
  Write("my shaders/z.wgsl", kWrong);
  Write("my shaders/deep/er.wgsl/a.wgsl", kValid);
  Write("my shaders/notes.txt", kWrong);
  const Outcome outcome =
      Run("ln -s .. 'my shaders/loop'; mkfifo 'my shaders/pipe.wgsl'; sheen check 'my shaders/'");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, StartsWith("my shaders/z.wgsl:1:11: "));
  EXPECT_THAT(outcome.err, EndsWith("Checked 2 files: 1 error in 1 file\n"));
}

TEST_F(Check, TakesAnyPathAsItIs) {
  Write("[a,b]/c.wgsl", kValid);
  Write("-d.wgsl", kValid);
  Write("e", kValid);
  for (const char* words : {"'[a,b]' -j1 - e -- -d.wgsl", "-- -d.wgsl '[a,b]' - e"}) {
    EXPECT_EQ(Run(std::string("sheen check ") + words).err, "Checked 4 files: no errors\n");
  }
}

TEST_F(Check, FailsOnAFolderWithoutShaders) {
  const Outcome outcome = Run("mkdir empty; sheen check empty");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("no .wgsl or .wesl file to check under 'empty'"));
}

TEST_F(Check, PrintsInTheSameOrderOnAnyNumberOfThreads) {
  std::string expected;
  for (int i = 100; i < 200; ++i) {
    const std::string name = "all/" + std::to_string(i) + ".wgsl";
    Write(name, kWrong + std::string(i % 7 == 0 ? 200000 : 0, ';'));
    expected += name + "\n";
  }
  const Outcome one = Run("sheen check all --jobs=1 2>&1");
  EXPECT_EQ(Run("grep -o '^all/[0-9]*.wgsl' | uniq", one.out).out, expected);
  EXPECT_EQ(Run("sheen check all --jobs=8 2>&1").out, one.out);
  EXPECT_EQ(Run("sheen check all --format=json -j8").out,
            Run("sheen check all --format=json -j1").out);
}

TEST_F(Check, GoesOnAfterAFileThatCannotBeRead) {
  Write("all/c.wgsl", kWrong);
  const Outcome outcome = Run("ln -s gone all/a.wgsl; ln -s b.wgsl all/b.wgsl; sheen check all");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, StartsWith("sheen: error: cannot read 'all/a.wgsl': No such file"));
  EXPECT_THAT(outcome.err, HasSubstr("cannot read 'all/b.wgsl': Too many levels"));
  EXPECT_THAT(outcome.err, EndsWith("1 error in 1 file; could not read 2 files\n"));
}

TEST_F(Check, RefusesAnEndlessFile) {
  const Outcome outcome = Run("yes | sheen check -");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("limit"));
}

TEST_F(Check, FailsIfItsOutputCannotBeWritten) {
  const Outcome outcome = Run("sheen check - --format=json >/dev/full");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("cannot write to standard output: No space"));
}

TEST_F(Check, EscapesAFilesName) {
  Write("all/\x1b[2J\n\xff\".wgsl", kWrong);
  EXPECT_THAT(Run("sheen check all").err, StartsWith(R"(all/\u{1b}[2J\u{a}\xff".wgsl:1:11)"));
  EXPECT_THAT(Run("sheen check all --format=json").out,
              HasSubstr("\"all/\\u001b[2J\\n\ufffd\\\".wgsl\""));
}

TEST_F(Check, PrintsTimings) {
  EXPECT_EQ(Run("sheen check - --timings 2>&1 | sed -E 's/[0-9]+[.][0-9]+/N/'", kValid).out,
            "read N ms\nparse N ms\nresolve N ms\nvalidate N ms\n");
}

TEST_F(Check, UsesColourOnATerminalUnlessToldNotTo) {
  Write("a.wgsl", kWrong);
  const auto coloured = HasSubstr("\x1b[");
  EXPECT_THAT(RunOnTerminal("sheen check a.wgsl").err, coloured);
  EXPECT_THAT(RunOnTerminal("NO_COLOR=1 sheen check a.wgsl").err, StartsWith("a.wgsl:1:11: error"));
  EXPECT_THAT(RunOnTerminal("TERM=dumb sheen check a.wgsl").err, Not(coloured));
  EXPECT_THAT(RunOnTerminal("sheen check a.wgsl --color=never").err, Not(coloured));
  EXPECT_THAT(Run("sheen check a.wgsl").err, Not(coloured));
  EXPECT_THAT(Run("NO_COLOR=1 sheen check a.wgsl --color=always").err, coloured);
}

TEST_F(Check, ShowsProgressOnlyOnATerminal) {
  Write("a.wgsl", kValid);
  // Opening the pipe waits for the tool, so the delay is all within its run.
  const std::string slow =
      "rm -f p; mkfifo p; timeout 30 sh -c 'sleep 0.6 >p' 2>&- & sheen check p a.wgsl --jobs=1";
  EXPECT_THAT(RunOnTerminal(slow).err,
              testing::AllOf(StartsWith("\r\x1b[K1 of 2 files"),
                             EndsWith("\r\x1b[KChecked 2 files: no errors\r\n")));
  EXPECT_EQ(Run(slow).err, "Checked 2 files: no errors\n");
}

}  // namespace
}  // namespace sheen::cli
