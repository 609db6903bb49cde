#pragma once

#include <span>
#include <string_view>

#include "src/ast/tree.h"
#include "src/base/diagnostics.h"

namespace sheen::parser {

// Replaces the initialiser of the module-scope `const` called `name`, or the type of the `alias`.
struct Define {
  std::string_view name;
  std::string_view expression;
};

// Parses a module into an empty tree, which keeps its own copy of each text. What cannot be read
// becomes error nodes.
void ParseModule(std::string_view name, std::string_view text, std::span<const Define> defines,
                 ast::Tree& tree, diag::List& diagnostics);

// Adds `text` to the tree as a source of its own, and parses it as one expression. After an error,
// that is an error node.
ast::ExprId ParseExpression(std::string_view name, std::string_view text, ast::Tree& tree,
                            diag::List& diagnostics);

// Whether a declaration could have this name: it is an identifier, not a keyword or reserved word.
bool IsIdentifier(std::string_view text);

}  // namespace sheen::parser
