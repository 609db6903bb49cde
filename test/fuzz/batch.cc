// Answers any bytes as a line of the batch protocol.

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "src/batch/protocol.h"
#include "test/fuzz/require.h"

namespace {

// A run within the default budget of steps can take minutes under the sanitizers.
std::string WithSmallBudget(std::string_view line) {
  nlohmann::json request = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false);
  if (!request.is_object() || (request["op"] != "run" && request["op"] != "eval")) {
    return std::string(line);
  }
  request["max_steps"] = 10'000;
  if (request.contains("dispatch") && request["dispatch"].is_array()) {
    for (nlohmann::json& count : request["dispatch"]) {
      if (count.is_number() && count > 4) count = 4;
    }
  }
  return request.dump();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using sheen::fuzz::Require;
  const std::string reply =
      sheen::batch::AnswerRequest(WithSmallBudget({reinterpret_cast<const char*>(data), size}));
  Require(reply.find('\n') == std::string::npos, "a reply is one line", reply);
  // This throws, and so aborts, unless the reply is JSON.
  Require(nlohmann::json::parse(reply)["ok"].is_boolean(), "a reply has 'ok'", reply);
  return 0;
}
