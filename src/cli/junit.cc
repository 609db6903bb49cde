#include "src/cli/junit.h"

#include <algorithm>

#include "sheen/diagnostic.h"
#include "src/batch/text.h"

namespace sheen::cli {
namespace {

// XML has no way to write most control characters, so they are spelled as for a terminal.
std::string XmlText(std::string_view text) {
  std::string printable;
  for (const std::string& line : batch::Split(text, '\n'))
    printable += EscapeForTerminal(line) + "\n";
  printable.pop_back();
  return batch::ReplaceAll(printable, {{"&", "&amp;"},
                                       {"<", "&lt;"},
                                       {">", "&gt;"},
                                       {"\"", "&quot;"},
                                       {"\uFFFE", "\\u{fffe}"},
                                       {"\uFFFF", "\\u{ffff}"}});
}

}  // namespace

std::string JunitXml(std::span<const TestSuite> suites) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const TestSuite& suite : suites) {
    const std::string name = XmlText(suite.name);
    const auto failures = std::ranges::count_if(
        suite.cases, [](const TestCase& test) { return !test.failure.empty(); });
    xml += batch::Printf("  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%td\">\n", name.c_str(),
                         suite.cases.size(), failures);
    for (const TestCase& test : suite.cases) {
      xml += batch::Printf(R"(    <testcase classname="%s" name="%s" time="%.3f")", name.c_str(),
                           XmlText(test.name).c_str(), test.seconds);
      xml += test.failure.empty() ? "/>\n"
                                  : ">\n      <failure message=\"" + XmlText(test.failure) + "\">" +
                                        XmlText(test.details) + "</failure>\n    </testcase>\n";
    }
    xml += "  </testsuite>\n";
  }
  return xml + "</testsuites>\n";
}

}  // namespace sheen::cli
