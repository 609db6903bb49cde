#pragma once

#include "src/ast/tree.h"
#include "src/base/diagnostics.h"
#include "src/base/flat_vector.h"
#include "src/base/source.h"
#include "src/parser/token.h"

namespace sheen::parser {

struct Tokens {
  // For a text that has been refused whole.
  static Tokens Unread(const Source& source);

  FlatVector<Token> list;  // With template lists discovered, and a kEnd last.
  bool is_cut = false;     // Whether an error kept the rest of the text from being read.
};

Tokens Lex(const Source& source, ast::Tree& tree, diag::List& diagnostics);

}  // namespace sheen::parser
