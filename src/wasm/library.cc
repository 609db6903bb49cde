// What sheen.wasm exports: the batch protocol. web/src/engine.mjs is the other side.

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "src/batch/protocol.h"

namespace {

// A string would fill it first.
using Room = std::unique_ptr<char[]>;

Room request;
Room source;
std::string reply;

char* Allocate(Room& room, size_t bytes) {
  room = std::make_unique_for_overwrite<char[]>(bytes);
  return room.get();
}

}  // namespace

// Each of these two gives room for the caller to write that many bytes.
extern "C" char* sheen_request_room(size_t bytes) { return Allocate(request, bytes); }
extern "C" char* sheen_source_room(size_t bytes) { return Allocate(source, bytes); }

// Takes how much of each room was used. The reply lasts until the next one.
extern "C" const char* sheen_answer(size_t request_bytes, size_t source_bytes) {
  std::optional<std::string_view> text;
  if (source != nullptr) text.emplace(source.get(), source_bytes);
  reply = sheen::batch::AnswerRequest({request.get(), request_bytes}, text);
  source = nullptr;
  return reply.data();
}

extern "C" size_t sheen_reply_bytes() { return reply.size(); }
