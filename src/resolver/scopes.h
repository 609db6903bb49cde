#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "src/ast/declaration.h"
#include "src/base/symbols.h"
#include "src/resolver/predeclared.h"

namespace sheen::resolver {

// What each name means at the current point of a function: an array indexed by symbol, and a log
// of what the open scopes have hidden.
class Scopes {
 public:
  // Empty for a name that has not been looked up at module scope yet.
  struct Binding {
    ast::DeclId decl = {};
    Predeclared predeclared = {};
    uint32_t depth = 0;  // Zero outside functions.
  };

  // A scope, open for as long as this object lives.
  class Guard {
   public:
    explicit Guard(Scopes& scopes) : scopes_(scopes), log_size_(scopes.hidden_.size()) {
      ++scopes_.depth_;
    }
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard() {
      for (auto& hidden = scopes_.hidden_; hidden.size() > log_size_; hidden.pop_back()) {
        scopes_[hidden.back().first] = hidden.back().second;
      }
      --scopes_.depth_;
    }

   private:
    Scopes& scopes_;
    size_t log_size_;
  };

  explicit Scopes(uint32_t symbol_count) : bindings_(symbol_count) {}

  Binding& operator[](Symbol symbol) { return bindings_[symbol.index()]; }

  // Gives the declaration that already has this name in the innermost scope, if there is one.
  ast::DeclId Declare(Symbol symbol, ast::DeclId decl) {
    Binding& binding = (*this)[symbol];
    const ast::DeclId clash = binding.depth == depth_ ? binding.decl : ast::DeclId();
    hidden_.emplace_back(symbol, std::exchange(binding, {decl, {}, depth_}));
    return clash;
  }

 private:
  std::vector<Binding> bindings_;
  std::vector<std::pair<Symbol, Binding>> hidden_;
  uint32_t depth_ = 0;
};

}  // namespace sheen::resolver
