#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "sheen/nodes.h"
#include "sheen/run.h"

namespace sheen::cli {

// The value that each expression had when it last ran.
class LastValues {
 public:
  LastValues() = default;
  explicit LastValues(const Trace& trace);

  // A constant has its own.
  std::optional<Value> Of(const Expression& expression) const;
  // Greater for one that ran later, and zero for one that never did.
  size_t TimeOf(const Expression& expression) const;

 private:
  using Key = std::tuple<std::string, uint32_t, uint32_t>;

  static Key KeyOf(const Location& location);
  const std::pair<size_t, Value>* Find(Expression expression) const;

  std::map<Key, std::pair<size_t, Value>> values_;
};

// The expression as a tree, with the type and value of each part.
std::string Explain(const Expression& root, const LastValues& values = {});

}  // namespace sheen::cli
