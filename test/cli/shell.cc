#include "test/cli/shell.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace sheen::cli {
namespace {

namespace fs = std::filesystem;

std::string ReadFile(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace

ShellTest::ShellTest() : root_(testing::TempDir() + "sheen-XXXXXX") {
  EXPECT_NE(mkdtemp(root_.data()), nullptr);
  fs::create_directory(root_ + "/work");
  fs::create_symlink(fs::absolute(std::getenv("SHEEN")), root_ + "/sheen");
}

ShellTest::~ShellTest() { fs::remove_all(root_); }

void ShellTest::Write(const std::string& path, std::string_view text) const {
  const fs::path file = root_ + "/work/" + path;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << text;
}

Outcome ShellTest::Run(const std::string& script, std::string_view input) const {
  Write("../script", script);
  Write("../in", input);
  const std::string command = "cd '" + root_ +
                              "' && export PATH=\"$PWD:$PATH\" TERM=xterm NO_COLOR= && cd work && "
                              "bash ../script <../in >../out 2>../err";
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), ReadFile(root_ + "/out"), ReadFile(root_ + "/err")};
}

Outcome ShellTest::RunOnTerminal(const std::string& script) const {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  EXPECT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
  Outcome outcome = Run(std::string("exec 2>") + ptsname(terminal) + "\n" + script);
  char bytes[4096];
  for (ssize_t count = 0; (count = read(terminal, bytes, sizeof bytes)) > 0;) {
    outcome.err.append(bytes, count);
  }
  close(terminal);
  return outcome;
}

}  // namespace sheen::cli
