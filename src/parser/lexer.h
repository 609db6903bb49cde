#pragma once

#include "src/ast/tree.h"
#include "src/base/diagnostics.h"
#include "src/base/flat_vector.h"
#include "src/base/source.h"
#include "src/parser/token.h"

namespace sheen::parser {

// The tokens of `source`, with template lists discovered and a kEnd last. Empty after an error.
FlatVector<Token> Lex(const Source& source, ast::Tree& tree, diag::List& diagnostics);

}  // namespace sheen::parser
