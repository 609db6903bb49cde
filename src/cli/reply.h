#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/value.h"
#include "src/cli/json.h"

namespace sheen::cli {

// The diagnostics of the steps of one job, and the fields of its answer if that is JSON.
class Reply {
 public:
  // Keeps a step's diagnostics and passes its value on.
  template <typename T>
  std::optional<T> Take(Result<T> result) {
    for (Diagnostic& diagnostic : result.diagnostics) diagnostics_.push_back(std::move(diagnostic));
    ok_ = ok_ && result.value.has_value();
    return std::move(result.value);
  }
  JsonObject& fields() { return fields_; }

  // The value in the batch protocol's form, or null after an error if it is too large.
  Json Expand(const Value& value);

  bool ok() const { return ok_; }
  std::span<const Diagnostic> diagnostics() const { return diagnostics_; }
  // `ok`, then the fields unless there is an error, then `diagnostics`.
  JsonObject ToJson() const;

 private:
  bool ok_ = true;
  std::vector<Diagnostic> diagnostics_;
  JsonObject fields_;
};

}  // namespace sheen::cli
