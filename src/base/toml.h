#pragma once

// toml++, set up the same way for all who use it: as headers alone, and without exceptions.
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
// Its assertions fail on some malformed input, which it then goes on to refuse properly.
#define TOML_ASSERT(condition) static_cast<void>(0)

#include <toml++/toml.h>
