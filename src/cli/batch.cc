#include <string_view>

#include "src/batch/protocol.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/files.h"

namespace sheen::cli {
namespace {

ExitStatus RunBatch(const Arguments& /*arguments*/) {
  ForEachInputLine(batch::kRequestBytes + 1,
                   [](std::string_view line) { Print(batch::AnswerRequest(line) + '\n'); });
  return ExitStatus::kSuccess;
}

}  // namespace

constexpr Command kBatchCommand{
    .name = "batch",
    .summary = "Answer JSON requests from standard input, one a line",
    .examples = R"(  echo '{"op": "eval", "expression": "1 << 4"}' | sheen batch
  echo '{"op": "check", "source": "const a = 1 / 0;", "id": 7}' | sheen batch)",
    .options = {},
    .run = RunBatch,
};

}  // namespace sheen::cli
