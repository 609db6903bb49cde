#pragma once

#include <string_view>
#include <vector>

#include "sheen/reflect.h"
#include "src/cli/json.h"
#include "src/cli/reply.h"

namespace sheen::cli {

struct ReflectedList {
  std::string_view name;
  std::vector<Json> items;
};

// The lists of docs/reflection.md.
std::vector<ReflectedList> ReflectionToJson(const Reflection& reflection, Reply& reply);

}  // namespace sheen::cli
