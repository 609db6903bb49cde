#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "src/lsp/framing.h"
#include "src/lsp/server.h"
#include "src/lsp/uri.h"
#include "test/lsp/marked_project.h"

namespace sheen::lsp {
namespace {

using Message = nlohmann::json;

class Client {
 public:
  explicit Client(const Host& host, const std::string& encoding = "utf-16")
      : server(host, [this](std::string_view bytes) { received_ += bytes; }) {
    Send(
        R"({"id": 0, "method": "initialize", "params": {"capabilities": {"general": {"positionEncodings": [")" +
        encoding + R"("]}}}})");
  }

  std::vector<Message> Write(std::string_view bytes) {
    server.Receive(bytes);
    std::vector<Message> messages;
    for (const std::string& body : MessageReader().Feed(std::exchange(received_, {})))
      messages.push_back(Message::parse(body));
    return messages;
  }
  std::vector<Message> Send(const std::string& body) { return Write(Frame(body)); }
  // `text` is the inside of a JSON string.
  std::vector<Message> Open(const std::string& uri, const std::string& text) {
    return Send(
        R"({"method": "textDocument/didOpen", "params": {"textDocument": {"version": 1, "uri": ")" +
        uri + R"(", "text": ")" + text + R"("}}})");
  }

  Server server;

 private:
  std::string received_;
};

TEST(Protocol, CountsInTheClientsEncoding) {
  for (const auto& [encoding, column] : {std::pair("utf-8", 20), {"utf-16", 17}, {"utf-32", 16}}) {
    const MarkedProject project({});
    Client client(project, encoding);
    const Message range = client.Open("untitled:1", "\\r\\n/*é😀*/const a = b;")
                              .at(0)["params"]["diagnostics"][0]["range"];
    EXPECT_EQ(range["start"], (Message{{"line", 1}, {"character", column}})) << encoding;
    const auto replies = client.Send(
        R"({"method": "textDocument/didChange", "params": {"textDocument": {"uri": "untitled:1"}, "contentChanges": [{"text": "1", "range": )" +
        range.dump() + "}]}}");
    EXPECT_EQ(replies.at(0)["params"]["diagnostics"], Message::array()) << encoding;
  }
}

TEST(Protocol, PrefersABufferToTheDiskUntilItIsClosed) {
  const MarkedProject project(MarkedProject::Texts{{"a é/b.wesl",
                                                    "\xef\xbb\xbf"
                                                    "const x = gone;"}});
  Client client(project);
  const std::string library = "file:///p/a%20%C3%A9/b.wesl";
  const Message report =
      client.Open("file:///p/a%20%c3%a9/a.wesl", "const y = package::b::x;").at(0)["params"];
  EXPECT_EQ(report["uri"], library);
  EXPECT_EQ(report["diagnostics"][0]["range"]["start"]["character"], 10);
  EXPECT_EQ(client.Open(library, "const x = 1;").at(0)["params"]["diagnostics"].size(), 0U);
  const auto closed =
      client.Send(R"({"method": "textDocument/didClose", "params": {"textDocument": {"uri": ")" +
                  library + R"("}}})");
  EXPECT_EQ(closed.at(0)["params"]["diagnostics"].size(), 1U);
}

TEST(Protocol, OutlastsMalformedMessages) {
  const MarkedProject project({});
  Client client(project);
  const std::string ping = Frame(R"({"id": "ping", "method": "nothing"})");
  for (const std::string& bad : std::vector<std::string>{
           "junk", "\r\n\r\n", "Content-Length: x\r\n\r\n{}", "Content-Length: -1\r\n\r\n{}",
           "Content-Length: 0\r\n\r\n", "Content-Length: 7\r\n\r\n{}",
           "Content-Length: 1\r\n\r\n{}", "Content-Length: 99999999999999999999999\r\n\r\n{}",
           Frame("[]"), Frame("7"), Frame(std::string(100000, '[')),
           Frame(R"({"id": {}, "method": 1})"),
           Frame(R"({"id": 1, "method": "textDocument/hover"})"),
           Frame(R"({"method": "textDocument/didChange", "params": []})")}) {
    const std::vector<Message> replies = client.Write(bad + ping);
    ASSERT_FALSE(replies.empty()) << bad;
    EXPECT_EQ(replies.back()["id"], "ping") << bad;
  }
  EXPECT_EQ(client.Send("{").at(0)["error"]["code"], -32700);
  EXPECT_EQ(client.Send(R"({"id": 1, "method": "textDocument/rename", "params": 1})")
                .at(0)["error"]["code"],
            -32602);
  EXPECT_EQ(client.Open("untitled:1", "// \\ud800 \xff").at(0)["params"]["diagnostics"],
            Message::array());
  size_t replies = 0;
  for (const char byte : ping) replies += client.Write({&byte, 1}).size();
  EXPECT_EQ(replies, 1U);
  EXPECT_FALSE(client.server.has_exited());
}

TEST(Protocol, ReadsOnlyUrisOfThisMachine) {
  EXPECT_EQ(PathOfUri("file://localhost/a/../b%2"), "/b%2");
  EXPECT_EQ(PathOfUri(UriOfPath("/a#%?")), "/a#%?");
  EXPECT_EQ(PathOfUri("file://other/a"), std::nullopt);
  EXPECT_EQ(PathOfUri("file:///a%00"), std::nullopt);
}

}  // namespace
}  // namespace sheen::lsp
