#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "src/sem/program.h"

namespace sheen::fold {

// What each name means at the statement in hand, so that no name is written where it is shadowed.
class Scope {
 public:
  explicit Scope(const sem::Program& program)
      : program_(program), locals_(program.tree.symbols.size()) {}

  size_t Open() const { return hidden_.size(); }
  void Close(size_t opened) {
    for (; hidden_.size() > opened; hidden_.pop_back()) {
      locals_[hidden_.back().first.index()] = hidden_.back().second;
    }
  }
  void Declare(const sem::Variable& local) {
    const Symbol symbol = local.syntax->name.symbol;
    hidden_.emplace_back(symbol, std::exchange(locals_[symbol.index()], &local));
  }

  bool Sees(const ast::Decl& decl) const {
    const sem::Decl* found = Find(decl.name.symbol);
    return found != nullptr && found->id() == decl.id;
  }
  bool SeesPredeclared(std::string_view name) const {
    const Symbol symbol = program_.tree.symbols.Find(name);
    return !symbol || Find(symbol) == nullptr;
  }

 private:
  const sem::Decl* Find(Symbol symbol) const {
    const sem::Decl* local = locals_[symbol.index()];
    return local != nullptr ? local : program_.FindGlobal(symbol);
  }

  const sem::Program& program_;
  std::vector<const sem::Decl*> locals_;  // By Symbol.
  std::vector<std::pair<Symbol, const sem::Decl*>> hidden_;
};

}  // namespace sheen::fold
