#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "src/lsp/host.h"

namespace sheen::lsp {

// The Language Server Protocol, from bytes to bytes.
class Server {
 public:
  Server(const Host& host, std::function<void(std::string_view bytes)> send);
  ~Server();

  // Takes any part of the stream. After the messages that it completes, sends the diagnostics that
  // have changed, so a burst of edits is compiled once.
  void Receive(std::string_view bytes);

  bool has_exited() const;
  bool was_shut_down() const;

 private:
  class Dispatcher;

  std::unique_ptr<Dispatcher> dispatcher_;
};

}  // namespace sheen::lsp
