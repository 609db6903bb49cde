#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "src/ast/declaration.h"
#include "src/ast/expression.h"
#include "src/base/arena.h"
#include "src/base/features.h"
#include "src/base/flat_vector.h"
#include "src/base/source.h"
#include "src/base/symbols.h"

namespace sheen::ast {

// One name in an `enable` or `requires` directive.
struct FeatureDirective {
  Feature feature = Feature::kF16;
  Span span;
};

// What the text that was skipped after syntax errors might have declared.
struct Unread {
  std::vector<bool> names;  // By symbol. Empty if nothing was skipped.
  uint32_t nameless_declarations = 0;
  bool has_directive = false;
  bool has_tail = false;  // Whether reading stopped before the end of the text.
};

// The syntax of a module, or of one expression to be read in the scope of a module.
struct Tree {
  Tree() = default;
  // For an expression. `module` is not changed, and outlives this tree.
  explicit Tree(const Tree* module) : sources(&module->sources), symbols(&module->symbols) {}

  std::string_view Text(Symbol symbol) const { return symbols.Name(symbol); }
  std::string_view Text(ExprId id) const { return sources.Text(expressions[id].span); }

  Arena arena;
  SourceSet sources;
  SymbolTable symbols;
  Expressions expressions;
  std::vector<FeatureDirective> feature_directives;
  std::vector<const DiagnosticControl*> diagnostic_directives;
  std::vector<const Decl*> globals;       // At module scope, in source order.
  std::vector<const Decl*> declarations;  // At any scope, indexed by DeclId.
  uint32_t statement_count = 0;
  FlatVector<Span> comments;  // With their delimiters, in source order.
  Unread unread;
};

}  // namespace sheen::ast
