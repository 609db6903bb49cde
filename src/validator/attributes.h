#pragma once

#include <cstdint>

#include "src/ast/attribute.h"
#include "src/validator/context.h"

namespace sheen::validator {

// What an attribute is applied to.
enum class Site : uint8_t {
  kConst,
  kOverride,
  kLocal,
  kResource,
  kOtherVariable,
  kAlias,
  kConstAssert,
  kStruct,
  kMember,
  kFunction,
  kComputeEntryPoint,
  kParameter,
  kResult,
  kEntryPointParameter,
  kEntryPointResult,
  kStatement,
};

// Checks that each attribute may stand at `site`, stands there once, and has its extension.
void CheckAttributes(const Context& context, ast::Attributes attributes, Site site);

// Checks the attributes of a function, its parameters and its result. Returns false if they leave
// the function's stage in doubt.
bool CheckFunctionAttributes(const Context& context, const sem::Function& function);

}  // namespace sheen::validator
