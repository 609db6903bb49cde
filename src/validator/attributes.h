#pragma once

#include <cstdint>

#include "src/ast/attribute.h"
#include "src/validator/context.h"

namespace sheen::validator {

// What an attribute is applied to. The grammar allows none anywhere else.
enum class Site : uint8_t {
  kOverride,
  kResource,
  kOtherVariable,
  kMember,
  kFunction,
  kRenderEntryPoint,
  kParameter,
  kResult,
  kStatement,
};

// Checks that each attribute may stand at `site`, stands there once, and has its extension.
void CheckAttributes(const Context& context, ast::Attributes attributes, Site site);

// Checks the attributes of a function, its parameters and its result. Returns false if they leave
// the function's stage in doubt.
bool CheckFunctionAttributes(const Context& context, const sem::Function& function);

}  // namespace sheen::validator
