// Projects on a disk, where a file test cannot set them up.

#include <gmock/gmock.h>

#include <string>

#include "test/cli/shell.h"

namespace sheen::cli {
namespace {

using testing::HasSubstr;

using Project = ShellTest;

TEST_F(Project, RefusesToIncludeAPipeOrADevice) {
  Run("mkfifo pipe.wgsl; ln -s /dev/zero device.wgsl");
  for (const std::string name : {"pipe", "device"}) {
    const Outcome outcome =
        Run("timeout 60 sheen check - --preprocess -I.", "#import " + name + "\n");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(name + ".wgsl': it is not a regular file"));
  }
}

TEST_F(Project, ReadsARootThatIsAPipeOnceForAllVariants) {
  EXPECT_EQ(Run("sheen eval <(echo 'const a = N;') --preprocess --each N=1,2 -e a").out,
            "// N=1\n1\n// N=2\n2\n");
}

TEST_F(Project, TakesALinkToAFileForThatFile) {
  Write("a.wgsl", "#pragma once\nconst a = 1;\n");
  EXPECT_EQ(Run("ln -s a.wgsl b.wgsl; sheen eval - --preprocess -e a",
                "#include \"a.wgsl\"\n#include \"b.wgsl\"\n")
                .out,
            "1\n");
}

TEST_F(Project, ReportsVariantsAlikeOnAnyNumberOfThreads) {
  Write("a.wgsl", "#include \"b.wgsl\"\nconst_assert A + B != 9;\n");
  Write("b.wgsl", "#if A > 99\n#endif\nconst c = 1 / (B - 3);\n");
  const std::string check =
      "sheen check . --preprocess --each A=$(seq -s, 12) --each B=$(seq -s, 12) 2>&1 -j";
  const std::string one = Run(check + "1").out;
  EXPECT_THAT(one, HasSubstr("in 12 of 144 variants, with B=3"));
  EXPECT_EQ(Run(check + "8").out, one);
}

TEST_F(Project, TakesASheenTomlAsPeopleSaveIt) {
  Write("my shaders/a.wgsl", "const a = 1;");
  Write("my shaders/device limits.json", "\ufeff{\r\n\"maxBindGroups\": 8\r\n}");
  Write("my shaders/sheen.toml",
        "\ufefflimits_file = 'device limits.json'\r\n[defines]\r\na = '2'");
  EXPECT_EQ(Run("sheen eval 'my shaders/a.wgsl' -e a").out, "2\n");
}

TEST_F(Project, RefusesASheenTomlThatNestsWithoutEnd) {
  std::string key = "a";
  for (int i = 0; i < 4000; ++i) key += ".a";
  for (const std::string& text :
       {key + " = 1", key + "." + key + " = 1", "a = " + std::string(100000, '[')}) {
    Write("sheen.toml", text);
    const Outcome outcome = Run("sheen check");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("sheen.toml"));
  }
}

}  // namespace
}  // namespace sheen::cli
