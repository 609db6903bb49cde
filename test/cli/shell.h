#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace sheen::cli {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

// Runs the tool as a user does: from Bash, in a folder that is empty when the test starts.
class ShellTest : public testing::Test {
 protected:
  ShellTest();
  ~ShellTest() override;

  void Write(const std::string& path, std::string_view text) const;
  Outcome Run(const std::string& script, std::string_view input = "") const;
  // Standard error is a terminal.
  Outcome RunOnTerminal(const std::string& script) const;

 private:
  std::string root_;
};

}  // namespace sheen::cli
