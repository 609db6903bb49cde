#include "src/fold/state/map_statements.h"

#include <vector>

namespace sheen::fold {
namespace {

class StatementMapper {
 public:
  StatementMapper(Draft& draft, StatementMap map) : draft_(draft), map_(map) {}

  bool has_changed() const { return has_changed_; }

  const ast::Block* MapBlock(const ast::Block* block) {
    if (block == nullptr) return nullptr;
    std::vector<const ast::Stmt*> kept;
    for (const ast::Stmt* statement : block->statements) {
      if (const ast::Stmt* mapped = Map(statement)) kept.push_back(mapped);
    }
    ast::Block& copy = draft_.Copy(*block);
    copy.statements = draft_.arena.Copy(Statements(kept));
    return &copy;
  }

 private:
  const ast::Stmt* Map(const ast::Stmt* statement) {
    if (statement == nullptr) return nullptr;
    const ast::Stmt* whole = WithMappedParts(*statement);
    const ast::Stmt* mapped = map_(*whole);
    has_changed_ |= mapped != whole;
    return mapped;
  }

  template <typename Clause>
  std::span<const Clause> MapClauses(std::span<const Clause> clauses) {
    const std::span<Clause> copies = draft_.arena.Copy(clauses);
    for (Clause& clause : copies) clause.body = MapBlock(clause.body);
    return copies;
  }

  const ast::Stmt* WithMappedParts(const ast::Stmt& statement) {
    if (const auto* block = statement.TryAs<ast::Block>()) return MapBlock(block);
    if (const auto* branch = statement.TryAs<ast::IfStmt>()) {
      ast::IfStmt& copy = draft_.Copy(*branch);
      copy.clauses = MapClauses(branch->clauses);
      copy.otherwise = MapBlock(branch->otherwise);
      return &copy;
    }
    if (const auto* choice = statement.TryAs<ast::SwitchStmt>()) {
      ast::SwitchStmt& copy = draft_.Copy(*choice);
      copy.clauses = MapClauses(choice->clauses);
      return &copy;
    }
    if (!ast::IsLoop(statement.kind)) return &statement;
    ast::LoopParts loop = ast::LoopParts::Of(statement);
    loop.initializer = Map(loop.initializer);
    loop.body = MapBlock(loop.body);
    loop.step = loop.continuing() != nullptr ? MapBlock(loop.continuing()) : Map(loop.step);
    return &draft_.Copy(statement, loop);
  }

  Draft& draft_;
  StatementMap map_;
  bool has_changed_ = false;
};

}  // namespace

bool MapStatements(Draft& draft, StatementMap map) {
  StatementMapper mapper(draft, map);
  for (const ast::Decl*& global : draft.globals) {
    if (!global->Is<ast::Function>()) continue;
    ast::Function& function = draft.Copy(global->As<ast::Function>());
    function.body = mapper.MapBlock(function.body);
    global = &function;
  }
  return mapper.has_changed();
}

}  // namespace sheen::fold
