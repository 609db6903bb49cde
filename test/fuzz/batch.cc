// Answers any bytes as a line of the batch protocol.
#include "src/cli/batch.h"

#include <cstddef>
#include <cstdint>
#include <string>

#include "src/cli/request.h"
#include "test/fuzz/require.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using sheen::fuzz::Require;
  const std::string reply = sheen::cli::AnswerRequest({reinterpret_cast<const char*>(data), size});
  Require(reply.find('\n') == std::string::npos, "a reply is one line", reply);
  // This throws, and so aborts, unless the reply is a JSON object.
  const sheen::cli::Request fields(reply);
  Require(fields.IfBoolean("ok").has_value(), "a reply has 'ok'", reply);
  return 0;
}
