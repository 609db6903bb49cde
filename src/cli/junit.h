#pragma once

#include <span>
#include <string>
#include <vector>

namespace sheen::cli {

struct TestCase {
  std::string name;
  double seconds = 0;
  std::string failure = {};  // One line. Empty if the test passed.
  std::string details = {};
};

// The tests of one variant of one file.
struct TestSuite {
  std::string name;
  std::vector<TestCase> cases = {};
};

std::string JunitXml(std::span<const TestSuite> suites);

}  // namespace sheen::cli
