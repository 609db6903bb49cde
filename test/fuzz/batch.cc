// Answers any bytes as a line of the batch protocol.

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>

#include "src/batch/protocol.h"
#include "test/fuzz/require.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using sheen::fuzz::Require;
  const std::string reply =
      sheen::batch::AnswerRequest({reinterpret_cast<const char*>(data), size});
  Require(reply.find('\n') == std::string::npos, "a reply is one line", reply);
  // This throws, and so aborts, unless the reply is JSON.
  Require(nlohmann::json::parse(reply)["ok"].is_boolean(), "a reply has 'ok'", reply);
  return 0;
}
