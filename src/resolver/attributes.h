#pragma once

#include <cstdint>
#include <optional>

#include "src/resolver/context.h"

// Reads the arguments of attributes. Whether an attribute belongs where it stands is the
// validator's question.
namespace sheen::resolver {

// The constant, non-negative argument of the first attribute of a kind. Nothing if there is no such
// attribute, or after an error.
std::optional<uint32_t> ResolveNumberAttribute(Context& context, ast::Attributes attributes,
                                               ast::AttributeKind kind);

sem::IoAttributes ResolveIoAttributes(Context& context, ast::Attributes attributes);

// Those of the function and of its result.
void ResolveFunctionAttributes(Context& context, sem::Function& function);

}  // namespace sheen::resolver
