#pragma once

#include <map>
#include <span>
#include <string_view>

#include "src/ast/tree.h"
#include "src/base/diagnostics.h"
#include "src/parser/parse.h"

namespace sheen::parser {

// Puts the host's expressions into a module, as each declaration is parsed.
class Defines {
 public:
  Defines(std::span<const Define> defines, ast::Tree& tree, diag::List& diagnostics);

  // The declaration is at module scope, and its expressions are the last of the tree.
  void ApplyTo(ast::Variable& variable);
  void ApplyTo(ast::Alias& alias);

  // Reports each define that no `const` or `alias` took.
  void ReportUnused();

 private:
  struct Pending {
    std::string_view expression;
    bool is_used = false;
  };

  const Pending* Take(ast::Name name);
  ast::ExprId Parse(std::string_view name, const Pending& define);
  void ReportUnused(std::string_view name);

  std::map<std::string_view, Pending> by_name_;
  ast::Tree& tree_;
  diag::List& diagnostics_;
};

}  // namespace sheen::parser
