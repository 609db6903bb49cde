#pragma once

#include "src/link/context.h"

namespace sheen::link {

// Obeys the directives of `root` and what it includes, and adds the rest to the linked text.
void Preprocess(Context& context, const Reading& root);

}  // namespace sheen::link
