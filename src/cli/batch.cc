#include "src/cli/batch.h"

#include <optional>
#include <vector>

#include "sheen/module.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/reply.h"
#include "src/cli/request.h"
#include "src/cli/text.h"

namespace sheen::cli {
namespace {

// Room for the longest source and its escapes.
constexpr size_t kRequestBytes = 4 * kMaxSourceBytes;

const Command& FindOperation(std::string_view op) {
  std::vector<std::string_view> known;
  for (const Command* command : kCommands) {
    if (command->answer == nullptr) continue;
    if (command->name == op) return *command;
    known.push_back(command->name);
  }
  throw Failure("'op' must be one of " + Join(known, ", ") + ", not '" + std::string(op) + "'");
}

ExitStatus RunBatch(const Arguments& /*arguments*/) {
  ForEachInputLine(kRequestBytes + 1,
                   [](std::string_view line) { Print(AnswerRequest(line) + '\n'); });
  return ExitStatus::kSuccess;
}

}  // namespace

std::string AnswerRequest(std::string_view line) {
  JsonObject answer;
  try {
    if (line.size() > kRequestBytes) {
      throw Failure("the request is longer than the limit of " + std::to_string(kRequestBytes) +
                    " bytes");
    }
    const Request request(line);
    if (const std::optional<Json> id = request.id()) answer.Add("id", *id);
    Reply reply;
    FindOperation(request.RequiredText("op")).answer(request, reply);
    answer.AddAll(reply.ToJson());
  } catch (const Failure& failure) {
    answer.Add("ok", false).Add("error", failure.what());
  }
  return answer.text();
}

constexpr Command kBatchCommand{
    .name = "batch",
    .summary = "Answer JSON requests from standard input, one a line",
    .examples = R"(  echo '{"op": "eval", "expression": "1 << 4"}' | sheen batch
  echo '{"op": "check", "source": "const a = 1 / 0;", "id": 7}' | sheen batch)",
    .options = {},
    .run = RunBatch,
};

}  // namespace sheen::cli
