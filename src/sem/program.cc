#include "src/sem/program.h"

#include <unordered_set>

namespace sheen::sem {

Program::Program(const ast::Tree& syntax, const Program* module)
    : tree(syntax), module(module), types(arena, module != nullptr ? &module->types : nullptr) {}

const Decl* Program::FindGlobal(Symbol symbol) const {
  if (module != nullptr) return module->FindGlobal(symbol);
  if (symbol.index() >= global_by_symbol.size()) return nullptr;
  const ast::DeclId id = global_by_symbol[symbol.index()];
  return id ? &(*this)[id] : nullptr;
}

const Decl* Program::FindGlobal(std::string_view name) const {
  return FindGlobal(tree.symbols.Find(name));
}

const Function* Program::CalledFunction(ast::ExprId call) const {
  const Expr& callee = (*this)[tree.expressions.callee(call)];
  return callee.category == Category::kFunction ? DeclOf(callee)->TryAs<Function>() : nullptr;
}

std::vector<const Decl*> Program::ReachableFrom(const Decl& global) const {
  std::vector<const Decl*> reached = {&global};
  std::unordered_set<uint32_t> seen = {global.id().index()};
  for (size_t i = 0; i < reached.size(); ++i) {
    for (const Use& use : UsesOf(reached[i]->id())) {
      if (seen.insert(use.decl.index()).second) reached.push_back(&(*this)[use.decl]);
    }
  }
  return reached;
}

}  // namespace sheen::sem
