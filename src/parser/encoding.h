#pragma once

#include "src/base/diagnostics.h"
#include "src/base/source.h"

namespace sheen::parser {

// Whether `source` is UTF-8 without a null character. Reports the first byte that is not.
bool CheckEncoding(const Source& source, diag::List& diagnostics);

}  // namespace sheen::parser
