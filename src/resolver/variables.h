#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

// Any variable or value declaration. It is left without a type if its uses cannot be checked. An
// override is left without a value, which is for pipeline creation to give.
void ResolveVariable(Context& context, const ast::Variable& node);

}  // namespace sheen::resolver
