#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "test/cli/shell.h"

namespace sheen::cli {
namespace {

class Batch : public ShellTest {
 protected:
  const std::string request_ = R"({"op": "eval", "expression": "2"})";
  const std::string reply_ =
      R"({"ok":true,"type":"abstract-int","value":2,"wgsl":"2","diagnostics":[]})"
      "\n";
};

TEST_F(Batch, NamesWhatIsMalformedAndGoesOn) {
  const std::pair<std::string, const char*> cases[] = {
      {"", "blank"},
      {" \r", "blank"},
      {"{", "not valid JSON"},
      {"{} {}", "not valid JSON"},
      {std::string("{}\0", 3), "null byte"},
      {"{\"op\": \"\xff\"}", "not valid JSON"},
      {R"({"op": "check", "source": "\ud800"})", "not valid JSON"},
      {R"({"op": "check", "source": "", "overrides": {"a": 1e999}})", "not valid JSON"},
      {"{\"id\":" + std::string(100000, '['), "nests deeper"},
      {"[]", "must be an object"},
      {"{}", "no 'op'"},
      {R"({"op": 1})", "'op' must be a string"},
      {R"({"op": "batch"})", "'op' must be one of check, eval"},
      {R"({"op": "check"})", "no 'source'"},
      {R"({"op": "eval", "source": ""})", "no 'expression'"},
      {R"({"op": "check", "source": "", "entry": 1})", "'entry' must be a list of strings"},
      {R"({"op": "check", "source": "", "entry": ["a", "b", "c"]})", "but 3 are given"},
      {R"({"op": "check", "source": "", "target": "old"})", "must be baseline or latest"},
      {R"({"op": "check", "source": "", "limits": {"maxBindGroups": "4"}})", "must be a number"},
      {R"({"op": "check", "source": "", "limits": {"maxBindGroups": 0.5}})", "a whole number"},
      {R"({"op": "check", "source": "", "warnings": {"all": "hide"}})", "allow, warn or deny"},
      {R"({"op": "check", "source": "", "warnings": {"x": "deny"}})", "not a warning's code"},
      {R"({"op": "check", "source": "", "conditions": {"A": []}})", "'conditions.A' must be"},
      {R"({"op": "link", "files": {"a.wgsl": ""}})", "no 'path'"},
      {R"({"op": "link", "files": {"a.wgsl": 1}, "path": "a.wgsl"})", "'files.a.wgsl' must be"},
      {R"({"op": "link", "files": [], "path": "a.wgsl"})", "'files' must be an object"},
      {R"({"op": "eval", "source": "", "at": {"line": 0, "column": 1}})", "'at.line' must be"},
      {R"({"op": "check", "source": "", "overrides": [1]})", "'overrides' must be an object"},
      {R"({"op": "check", "source": "", "overrides": {"a": "1"}})", "'overrides.a' must be"},
      {R"({"op": "check", "source": "", "defines": {"a": 1}})", "'defines.a' must be a string"},
      {R"({"op": "check", "source": "", "disable_features": "f16"})", "a list of strings"},
      {R"({"op": "check", "source": "", "disable_features": ["x"]})", "cannot disable 'x'"},
  };
  for (const auto& [line, cause] : cases) {
    const Outcome outcome = Run("sheen batch", line + "\n" + request_ + "\n");
    const size_t second = outcome.out.find('\n') + 1;
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith(R"({"ok":false,"error":")"));
    EXPECT_THAT(outcome.out.substr(0, second), testing::HasSubstr(cause));
    EXPECT_EQ(outcome.out.substr(second), reply_);
  }
}

TEST_F(Batch, RefusesALineOverTheLimitAndGoesOn) {
  EXPECT_THAT(Run("{ head -c 270000000 /dev/zero; cat; } | sheen batch", "\n" + request_).out,
              testing::EndsWith("longer than the limit of 268435456 bytes\"}\n" + reply_));
}

TEST_F(Batch, TakesAByteOrderMarkCrlfAndNoFinalLineBreak) {
  EXPECT_EQ(Run("sheen batch", "\ufeff" + request_ + "\r\n" + request_).out, reply_ + reply_);
}

TEST_F(Batch, RepliesBeforeItsInputEnds) {
  const char* script = R"(read -r request
    coproc sheen batch
    echo "$request" >&"${COPROC[1]}"
    head -n 1 <&"${COPROC[0]}")";
  EXPECT_EQ(Run(script, request_ + "\n").out, reply_);
}

}  // namespace
}  // namespace sheen::cli
