#include "src/lsp/server.h"

#include <map>
#include <set>
#include <string>
#include <utility>
#include <variant>

#include "sheen/version.h"
#include "src/lsp/framing.h"
#include "src/lsp/problems.h"
#include "src/lsp/requests.h"
#include "src/lsp/uri.h"

namespace sheen::lsp {
namespace {

// The protocol's error codes.
constexpr int kParseError = -32700;
constexpr int kInvalidRequest = -32600;
constexpr int kMethodNotFound = -32601;
constexpr int kInvalidParams = -32602;
constexpr int kInternalError = -32603;
constexpr int kServerNotInitialized = -32002;
constexpr int kRequestFailed = -32803;

// The first that the client offers and the protocol defines.
std::pair<Encoding, std::string> ChooseEncoding(const Json& capabilities) {
  for (const Json& name : FieldAt(capabilities, "/general/positionEncodings")) {
    if (name == "utf-8") return {Encoding::kUtf8, "utf-8"};
    if (name == "utf-32") return {Encoding::kUtf32, "utf-32"};
    if (name == "utf-16") break;
  }
  return {Encoding::kUtf16, "utf-16"};
}

std::optional<std::string> FolderOfUri(const Json& uri) {
  const std::optional<std::string> path =
      uri.is_string() ? PathOfUri(uri.get<std::string>()) : std::nullopt;
  return path && path->ends_with('/') ? FolderOf(*path) : path;
}

// A buffer that has no file gets a name of one part, which tells its language.
std::string PathOfDocument(const std::string& uri, const Json& language) {
  if (std::optional<std::string> path = PathOfUri(uri)) return *std::move(path);
  std::string name = uri;
  std::ranges::replace(name, '/', '\\');
  return "<" + name + (language == "wesl" ? ">.wesl" : ">.wgsl");
}

}  // namespace

class Server::Dispatcher {
 public:
  Dispatcher(const Host& host, std::function<void(std::string_view)> send)
      : session_(host), send_(std::move(send)) {}

  void Receive(std::string_view bytes) {
    for (const std::string& body : reader_.Feed(bytes)) {
      if (!has_exited) Handle(body);
    }
    if (!was_shut_down && !has_exited && std::exchange(may_have_changed_, false)) {
      Guard(nullptr, [this] { Publish(); });
    }
    for (const std::string& message : std::exchange(outbox_, {})) send_(message);
  }

  bool has_exited = false;
  bool was_shut_down = false;

 private:
  void Send(Json message) {
    message["jsonrpc"] = "2.0";
    outbox_.push_back(Frame(batch::Dump(message)));
  }

  // A notification has no `id`, and its failure goes to the client's log.
  void Fail(const Json* id, int code, const std::string& message) {
    constexpr int kErrorMessage = 1;
    if (id != nullptr)
      return Send({{"id", *id}, {"error", {{"code", code}, {"message", message}}}});
    Send({{"method", "window/logMessage"},
          {"params", {{"type", kErrorMessage}, {"message", message}}}});
  }

  template <typename Action>
  void Guard(const Json* id, const Action& action) {
    try {
      action();
    } catch (const Refusal& refusal) {
      Fail(id, kRequestFailed, refusal.what());
    } catch (const BadParameters& fault) {
      Fail(id, kInvalidParams, fault.what());
    } catch (const Json::exception& fault) {
      const std::string cause = fault.what();
      Fail(id, kInvalidParams, "the parameters are wrong: " + cause.substr(cause.find(' ') + 1));
    } catch (const std::exception& fault) {
      Fail(id, kInternalError, fault.what());
    }
  }

  void Handle(const std::string& body) {
    static const Json kNoId;
    std::variant<Json, batch::JsonError> parsed = batch::ParseJson(body);
    if (!std::holds_alternative<Json>(parsed)) parsed = batch::ParseJson(WithValidUnicode(body));
    if (const auto* error = std::get_if<batch::JsonError>(&parsed)) {
      return Fail(&kNoId, kParseError, "the message " + error->message);
    }
    const Json& message = std::get<Json>(parsed);
    const Json& id = FieldAt(message, "/id");
    const Json& method = FieldAt(message, "/method");
    const Json& parameters = FieldAt(message, "/params");
    const bool has_id = id.is_number() || id.is_string();
    // The server waits for no answer to its own requests.
    if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
    if (!method.is_string() || (!has_id && !id.is_null())) {
      return Fail(has_id ? &id : &kNoId, kInvalidRequest,
                  "a message is an object with a 'method', and any 'id' is a number or a string");
    }
    const auto& name = method.get_ref<const std::string&>();
    Guard(has_id ? &id : nullptr,
          [&] { has_id ? Request(id, name, parameters) : Notice(name, parameters); });
  }

  void Request(const Json& id, const std::string& method, const Json& parameters) {
    if (was_shut_down) return Fail(&id, kInvalidRequest, "the server has been shut down");
    Json result;
    if (method == "initialize") {
      if (std::exchange(is_initialized_, true))
        return Fail(&id, kInvalidRequest, "'initialize' comes once");
      result = Initialize(parameters);
    } else if (!is_initialized_) {
      return Fail(&id, kServerNotInitialized, "'initialize' comes first");
    } else if (method == "shutdown") {
      was_shut_down = true;
    } else if (const Answer answer = FindAnswer(method)) {
      result = answer(session_, parameters);
    } else {
      return Fail(&id, kMethodNotFound, "there is no method '" + method + "'");
    }
    Json response = {{"id", id}};
    response["result"] = std::move(result);
    Send(std::move(response));
  }

  Json Initialize(const Json& parameters) {
    constexpr int kIncrementalSync = 2;
    session_.capabilities = FieldAt(parameters, "/capabilities");
    const Json& folders = FieldAt(parameters, "/workspaceFolders");
    AddFolders(folders.empty() ? Json::array({{{"uri", FieldAt(parameters, "/rootUri")}}})
                               : folders);
    Json capabilities = RequestCapabilities();
    const auto [encoding, name] = ChooseEncoding(session_.capabilities);
    session_.encoding = encoding;
    capabilities["positionEncoding"] = name;
    capabilities["textDocumentSync"] = {
        {"openClose", true}, {"change", kIncrementalSync}, {"save", true}};
    capabilities["workspace"]["workspaceFolders"] = {{"supported", true},
                                                     {"changeNotifications", true}};
    return {{"capabilities", capabilities},
            {"serverInfo", {{"name", "sheen"}, {"version", SHEEN_VERSION}}}};
  }

  void AddFolders(const Json& folders) {
    for (const Json& folder : folders) {
      if (const auto path = FolderOfUri(FieldAt(folder, "/uri")))
        session_.workspace.AddFolder(*path);
    }
  }

  void Notice(const std::string& method, const Json& parameters) {
    has_exited = method == "exit";
    if (!is_initialized_ || was_shut_down || method.starts_with("$/")) return;
    may_have_changed_ = true;
    if (method == "initialized") return WatchFiles();
    if (method == "textDocument/didOpen") return Open(parameters.at("textDocument"));
    if (method == "textDocument/didChange") return Change(parameters);
    if (method == "textDocument/didClose")
      return Close(parameters.at("textDocument").at("uri").get<std::string>());
    if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
      session_.workspace.ForgetBuilds();
      RefreshViews();
    } else if (method == "workspace/didChangeWorkspaceFolders") {
      for (const Json& folder : FieldAt(parameters, "/event/removed")) {
        if (const auto path = FolderOfUri(FieldAt(folder, "/uri")))
          session_.workspace.RemoveFolder(*path);
      }
      AddFolders(FieldAt(parameters, "/event/added"));
    }
  }

  void Ask(std::string_view method, Json parameters = nullptr) {
    Json request = {{"id", ++request_count_}, {"method", method}};
    if (!parameters.is_null()) request["params"] = std::move(parameters);
    Send(std::move(request));
  }

  void WatchFiles() {
    if (!session_.Supports("/workspace/didChangeWatchedFiles/dynamicRegistration")) return;
    Ask("client/registerCapability", Json::parse(R"json({"registrations": [{
      "id": "files", "method": "workspace/didChangeWatchedFiles",
      "registerOptions": {"watchers": [{"globPattern": "**/*.{wgsl,wesl,toml}"}]}}]})json"));
  }

  // An editor asks again only about the file that was changed.
  void RefreshViews() {
    if (session_.Supports("/workspace/inlayHint/refreshSupport"))
      Ask("workspace/inlayHint/refresh");
    if (session_.Supports("/workspace/semanticTokens/refreshSupport"))
      Ask("workspace/semanticTokens/refresh");
  }

  void Open(const Json& item) {
    const auto uri = item.at("uri").get<std::string>();
    const std::string path = PathOfDocument(uri, FieldAt(item, "/languageId"));
    const TextPtr text = session_.workspace.Open(path, item.at("text").get<std::string>());
    session_.documents[uri] = {text, FieldAt(item, "/version")};
    edited_.insert(uri);
  }

  void Change(const Json& parameters) {
    const auto uri = parameters.at("textDocument").at("uri").get<std::string>();
    const auto document = session_.documents.find(uri);
    if (document == session_.documents.end()) throw BadParameters("'" + uri + "' is not open");
    TextPtr text = document->second.text;
    for (const Json& change : parameters.at("contentChanges")) {
      auto content = change.at("text").get<std::string>();
      if (const Json& range = FieldAt(change, "/range"); !range.is_null()) {
        const Place old = session_.PlaceOf(text, range);
        content = std::string(text->content()).replace(old.begin, old.end - old.begin, content);
      }
      text = text->With(std::move(content));
    }
    session_.workspace.Change(text);
    document->second = {text, FieldAt(parameters, "/textDocument/version")};
    edited_.insert(uri);
  }

  void Close(const std::string& uri) {
    const auto closed = session_.documents.extract(uri);
    if (!closed) return;
    session_.workspace.Close(*closed.mapped().text);
    // The file may be open under another path too.
    for (const auto& [other, document] : session_.documents) {
      if (document.text->identity() == closed.mapped().text->identity())
        session_.workspace.Change(document.text);
    }
  }

  void Publish() {
    std::map<std::string, Json> lists = DiagnosticsByUri(session_);
    for (const auto& [uri, list] : published_) lists.try_emplace(uri, Json::array());
    for (auto& [uri, list] : lists) {
      const auto last = published_.find(uri);
      const bool is_same = last != published_.end() ? last->second == list : list.empty();
      if (is_same && !edited_.contains(uri)) continue;
      Json parameters = {{"uri", uri}, {"diagnostics", list}};
      const auto document = session_.documents.find(uri);
      if (document != session_.documents.end() && document->second.version.is_number_integer()) {
        parameters["version"] = document->second.version;
      }
      Send({{"method", "textDocument/publishDiagnostics"}, {"params", std::move(parameters)}});
    }
    std::erase_if(lists, [](const auto& item) { return item.second.empty(); });
    published_ = std::move(lists);
    edited_.clear();
  }

  Session session_;
  std::function<void(std::string_view)> send_;
  MessageReader reader_;
  std::vector<std::string> outbox_;
  bool is_initialized_ = false;
  bool may_have_changed_ = false;
  int64_t request_count_ = 0;
  std::map<std::string, Json> published_;  // By URI.
  std::set<std::string> edited_;           // Since diagnostics were last published.
};

Server::Server(const Host& host, std::function<void(std::string_view)> send)
    : dispatcher_(std::make_unique<Dispatcher>(host, std::move(send))) {}
Server::~Server() = default;

void Server::Receive(std::string_view bytes) { dispatcher_->Receive(bytes); }
bool Server::has_exited() const { return dispatcher_->has_exited; }
bool Server::was_shut_down() const { return dispatcher_->was_shut_down; }

}  // namespace sheen::lsp
