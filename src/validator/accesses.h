#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "src/validator/context.h"

namespace sheen::validator {

// What is done to memory. A write conflicts with all that a read does, so it stands for both.
enum class Effect : uint8_t { kNone, kRead, kWrite };

constexpr std::string_view ToText(Effect effect) {
  return effect == Effect::kWrite ? "written" : "read";
}

struct Access {
  const sem::Variable* root = nullptr;
  Effect effect = Effect::kNone;
  ast::ExprId site;
};

// The loads, stores and builtin calls by which `function` itself touches memory that is not its
// own. `function` has no error.
std::vector<Access> OwnAccesses(const Context& context, const sem::Function& function);

}  // namespace sheen::validator
