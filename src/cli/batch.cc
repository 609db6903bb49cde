#include "src/cli/batch.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <system_error>

#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/reply.h"
#include "src/cli/request.h"

namespace sheen::cli {
namespace {

class LineReader {
 public:
  LineReader() = default;
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader() { std::free(buffer_); }

  // The next line of standard input, without its line break. It lasts until the next call.
  std::optional<std::string_view> Next() {
    const ssize_t length = getline(&buffer_, &capacity_, stdin);
    if (length > 0) return {{buffer_, buffer_ + length - (buffer_[length - 1] == '\n' ? 1 : 0)}};
    if (std::feof(stdin) != 0) return std::nullopt;
    throw Failure("cannot read standard input: " + std::generic_category().message(errno));
  }

 private:
  char* buffer_ = nullptr;
  size_t capacity_ = 0;
};

const Command& FindOperation(std::string_view op) {
  std::string known;
  for (const Command* command : kCommands) {
    if (command->answer == nullptr) continue;
    if (command->name == op) return *command;
    known.append(", ").append(command->name);
  }
  throw Failure("'op' must be one of " + known.substr(2) + ", not '" + std::string(op) + "'");
}

ExitStatus RunBatch(const Arguments& /*arguments*/) {
  LineReader input;
  while (const std::optional<std::string_view> line = input.Next()) {
    Print(AnswerRequest(*line) + '\n');
  }
  return ExitStatus::kSuccess;
}

}  // namespace

std::string AnswerRequest(std::string_view line) {
  JsonObject answer;
  try {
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
