#pragma once

#include "src/base/diagnostics.h"
#include "src/base/source.h"

namespace sheen::parser {

// Whether `source` is UTF-8 without a byte order mark or a null character. If it is not, reports
// one error that says what it seems to be.
bool CheckEncoding(const Source& source, diag::List& diagnostics);

}  // namespace sheen::parser
