#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

// The type that a structure declares, laid out. Null after an error.
const sem::Type* ResolveStructure(Context& context, const ast::Struct& node);

}  // namespace sheen::resolver
