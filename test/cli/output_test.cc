// Where results go: files, streams and depfiles.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <chrono>
#include <future>
#include <string>

#include "test/cli/shell.h"

namespace sheen::cli {
namespace {

using testing::HasSubstr;

class Output : public ShellTest {
 protected:
  Output() {
    Write("a.wgsl", small_);
    Write("large.wgsl", large_);
  }

  const std::string small_ = "const a = 1;\n";
  const std::string large_ = "// " + std::string(1 << 20, 'x') + "\n" + small_;
};

TEST_F(Output, GoesToAnOpenDescriptorAtItsPosition) {
  Run("ln -s /dev/stdout link");
  for (const std::string path : {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link",
                                 "/dev/stderr 2>&1", "/dev/fd/7 7>&1"}) {
    for (const std::string redirection : {">", ">>"}) {
      EXPECT_EQ(Run("rm -f file; { echo a; sheen fold a.wgsl -o " + path + "; echo b; } " +
                    redirection + "file; cat file")
                    .out,
                "a\n" + small_ + "b\n")
          << path << redirection;
    }
  }
}

TEST_F(Output, IsAppendedToAnotherProcesssDescriptor) {
  EXPECT_EQ(
      Run("exec 7>>file; echo a >&7; sheen fold a.wgsl -o /proc/$$/fd/7; echo b >&7; cat file").out,
      "a\n" + small_ + "b\n");
}

TEST_F(Output, FailsOnADescriptorThatIsNotOpenForWriting) {
  const Outcome outcome =
      Run("sheen fold a.wgsl -o /dev/fd/7 7<large.wgsl; echo $?; cat large.wgsl");
  EXPECT_THAT(outcome.err, HasSubstr("cannot write '/dev/fd/7': Bad file descriptor"));
  EXPECT_TRUE(outcome.out == "2\n" + large_);
}

TEST_F(Output, KeepsAFilesOwner) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can make another user's file";
  EXPECT_EQ(Run("touch out; chown 12:34 out; chmod 640 out; sheen fold a.wgsl -o out;"
                "stat -c '%u:%g %a' out; cat out")
                .out,
            "12:34 640\n" + small_);
}

TEST_F(Output, KeepsTheOwnerOfAFileThatItCannotGiveAway) {
  const std::string limited = "setpriv --bounding-set=-chown ";
  if (geteuid() != 0 || Run(limited + "true").status != 0) GTEST_SKIP() << "needs root";
  for (const std::string& old_text : {std::string("old"), large_}) {
    Write("out", old_text);
    EXPECT_EQ(Run("chown 12:34 out; " + limited +
                  "sheen fold a.wgsl -o out; stat -c %u:%g out; cat out; ls -A")
                  .out,
              "12:34\n" + small_ + "a.wgsl\nlarge.wgsl\nout\n");
  }
  EXPECT_EQ(Run("(ulimit -c 0 -f 8; " + limited + "sheen link large.wgsl -o out); cat out").out,
            small_);
}

TEST_F(Output, IsUntouchedWhenAWriteIsCutShort) {
  EXPECT_EQ(Run("echo old >out; (ulimit -c 0 -f 8; sheen link large.wgsl -o out); kill -l $?;"
                "cat out; ls -A")
                .out,
            "XFSZ\nold\na.wgsl\nlarge.wgsl\nout\n");
}

TEST_F(Output, LeavesNoTemporaryFileAfterASignal) {
  // With job control, a process in the background does not ignore interrupts.
  const char* script = R"(set -m; shopt -s nullglob
    for signal in INT TERM HUP; do
      sheen link large.wgsl --each a=$(seq -s, 200) -o 'out{a}' &
      while temporary=(.sheen-*); ((${#temporary[@]} == 0)) && kill -0 $!; do :; done
      kill -s $signal $!
      wait $!
    done
    echo .sheen-*; find . -name 'out*' -size -1024k)";
  EXPECT_EQ(Run(script).out, "\n");
}

TEST_F(Output, WaitsForPipesThatDoNotBlock) {
  int in[2];
  int out[2];
  ASSERT_TRUE(pipe(in) == 0 && pipe(out) == 0);
  for (const int ours : {in[1], out[0]}) fcntl(ours, F_SETFD, FD_CLOEXEC);
  for (const int theirs : {in[0], out[1]}) fcntl(theirs, F_SETFL, O_NONBLOCK);
  auto tool = std::async(std::launch::async, [&] {
    const Outcome outcome =
        Run("sheen link - <&" + std::to_string(in[0]) + " >&" + std::to_string(out[1]));
    close(out[1]);
    return outcome;
  });
  // The tool gets time to find one pipe empty, and the other full.
  const auto wait_while = [&](int pipe, auto condition) {
    for (int held = 0; ioctl(pipe, FIONREAD, &held) == 0 && condition(held);) {
      if (tool.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready) break;
    }
    return tool.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready;
  };
  EXPECT_EQ(write(in[1], "\n", 1), 1);
  if (wait_while(in[0], [](int held) { return held > 0; })) {
    EXPECT_EQ(write(in[1], large_.data(), large_.size()), std::ssize(large_));
  }
  close(in[1]);
  wait_while(out[0], [](int held) { return held == 0; });
  std::string received;
  char bytes[4096];
  for (ssize_t count = 0; (count = read(out[0], bytes, sizeof bytes)) > 0;)
    received.append(bytes, count);
  close(in[0]);
  close(out[0]);
  EXPECT_EQ(tool.get().err, "");
  EXPECT_TRUE(received == "\n" + large_);
}

TEST_F(Output, NeverReplacesASourceOfAProject) {
  Write("main.wgsl", "#include \"a.wgsl\"\n");
  for (const std::string words : {"link -o main.wgsl", "fold -o ./a.wgsl", "reflect -o a.wgsl",
                                  "link -o out --source-map a.wgsl", "check --depfile a.wgsl"}) {
    const Outcome outcome =
        Run("sheen " + words + " main.wgsl --preprocess; echo $?; cat main.wgsl a.wgsl; ls");
    EXPECT_THAT(outcome.err, HasSubstr("it is one of the files that were read"));
    EXPECT_EQ(outcome.out, "2\n#include \"a.wgsl\"\n" + small_ + "a.wgsl\nlarge.wgsl\nmain.wgsl\n");
  }
}

TEST_F(Output, HasADepfileWithEscapedPaths) {
  Write("my $1 #2.wgsl", "#include \"a.wgsl\"\n");
  Write("sheen.toml", "preprocess = true");
  EXPECT_EQ(Run("sheen link my* -o 'an out' --depfile d; cat d").out,
            "an\\ out: \\\n  a.wgsl \\\n  my\\ $$1\\ \\#2.wgsl \\\n  sheen.toml\n"
            "a.wgsl:\nmy\\ $$1\\ \\#2.wgsl:\nsheen.toml:\n");
}

}  // namespace
}  // namespace sheen::cli
