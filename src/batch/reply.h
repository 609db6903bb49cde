#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/value.h"
#include "src/batch/json.h"

namespace sheen::batch {

// The diagnostics of the steps of one job, and the fields of its answer if that is JSON.
class Reply {
 public:
  // Keeps a step's diagnostics and passes its value on.
  template <typename T>
  std::optional<T> Take(Result<T> result) {
    AddDiagnostics(std::move(result.diagnostics));
    return std::move(result.value);
  }
  void AddDiagnostics(std::vector<Diagnostic> diagnostics);
  std::span<const Diagnostic> diagnostics() const { return diagnostics_; }
  bool ok() const { return !has_error_ && !refusal_; }

  // For a fault in the request rather than in the shader. The first one is kept.
  void Refuse(std::string cause);
  const std::optional<std::string>& refusal() const { return refusal_; }

  void AddField(std::string_view key, Json value);
  // A value in the protocol's form. Null, after an error, if it is too large.
  Json Expand(const Value& value);
  size_t expanded_scalars() const { return expanded_scalars_; }

  // One line of JSON, without its line break. It takes the fields with it.
  std::string TakeLine(const Json* id = nullptr);

 private:
  std::vector<Diagnostic> diagnostics_;
  bool has_error_ = false;
  std::optional<std::string> refusal_;
  std::shared_ptr<Json> fields_;  // A pointer, so that a user need not compile the JSON library.
  size_t expanded_scalars_ = 0;
};

Json DiagnosticToJson(const Diagnostic& diagnostic);
Json LocationToJson(const Location& location);

}  // namespace sheen::batch
