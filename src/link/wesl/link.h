#pragma once

#include "src/link/context.h"

namespace sheen::link::wesl {

// Adds `root` and what it uses to the linked text. After most errors there is still a text, in
// which each name that failed is the origins' unresolved name.
void Link(Context& context, const Reading& root);

}  // namespace sheen::link::wesl
