#include "src/fold/dead_code/dead_code.h"

#include <algorithm>

#include "src/analysis/state/syntax.h"
#include "src/resolver/resolve.h"

namespace sheen::fold {

const ast::Block* DeadCode::Sweep(const sem::Function& function, const ast::Block& body,
                                  Statistics& statistics) {
  liveness_.Analyze(body);
  removed_ = 0;
  CountDeclarations(function, 1);
  const ast::Block* swept = SweepBlock(body);
  CountDeclarations(function, -1);
  statistics.statements += removed_;
  return swept;
}

void DeadCode::CountDeclarations(const sem::Function& function, int32_t change) {
  for (const auto variables : {function.parameters, context_.stores.locals()}) {
    for (const sem::Variable* variable : variables) {
      declarations_[variable->syntax->name.symbol.index()] += change;
    }
  }
}

const ast::Stmt* DeadCode::Sweep(const ast::Stmt* statement) {
  if (statement == nullptr) return nullptr;
  if (!liveness_.IsLive(*statement)) {
    ++removed_;
    return nullptr;
  }
  if (const auto* block = statement->TryAs<ast::Block>()) return SweepBlock(*block);
  if (const auto* branch = statement->TryAs<ast::IfStmt>()) return SweepIf(*branch);
  if (const auto* choice = statement->TryAs<ast::SwitchStmt>()) return SweepSwitch(*choice);
  if (IsLoop(statement->kind)) {
    ast::LoopParts loop = ast::LoopParts::Of(*statement);
    loop.initializer = Sweep(loop.initializer);
    loop.body = SweepBlock(*loop.body);
    loop.step = Sweep(loop.step);
    return &context_.draft.Copy(*statement, loop);
  }
  return liveness_.IsOnlyForEffects(*statement) ? EffectsOf(*statement) : statement;
}

const ast::Block* DeadCode::SweepBlock(const ast::Block& block) {
  ScratchList<const ast::Stmt*> kept(statements_);
  for (const ast::Stmt* statement : block.statements) {
    const ast::Stmt* swept = Sweep(statement);
    if (swept == nullptr) continue;
    const auto* inner = swept->TryAs<ast::Block>();
    if (inner == nullptr || NeedsBraces(*inner)) {
      Append(kept, *swept);
      continue;
    }
    ++removed_;
    for (const ast::Stmt* part : inner->statements) Append(kept, *part);
  }
  if (std::ranges::equal(kept.items(), block.statements)) return &block;
  ast::Block& swept = context_.draft.Copy(block);
  swept.statements = kept.CopyTo(context_.draft.arena);
  return &swept;
}

// `var a = 0u; a = e;` becomes `var a = e;`.
void DeadCode::Append(ScratchList<const ast::Stmt*>& kept, const ast::Stmt& statement) {
  const auto* assign = statement.TryAs<ast::AssignStmt>();
  const auto* declare =
      kept.items().empty() ? nullptr : kept.items().back()->TryAs<ast::DeclareStmt>();
  if (assign == nullptr || declare == nullptr || !Overwrites(*assign, *declare->variable)) {
    return kept.Add(&statement);
  }
  ast::Variable& variable = context_.draft.Copy(*declare->variable);
  variable.initializer = assign->value;
  ast::DeclareStmt& joined = context_.draft.Copy(*declare);
  joined.variable = &variable;
  statements_.back() = &joined;
  ++removed_;
}

bool DeadCode::Overwrites(const ast::AssignStmt& assign, const ast::Variable& node) const {
  const sem::Program& program = context_.program;
  if (!assign.target || assign.op || NamedVariable(program, assign.target) != &program[node])
    return false;
  const bool is_abstract =
      context_.draft.patch.term(assign.value) == nullptr && program[assign.value].was_converted();
  return (node.type || !is_abstract) &&
         !(node.initializer && liveness_.HasEffects(node.initializer)) &&
         !liveness_.Mentions(assign.value, program[node]);
}

// Without them, a declaration could clash with another or hide one.
bool DeadCode::NeedsBraces(const ast::Block& block) const {
  const auto is_ambiguous = [this](const ast::Stmt* statement) {
    const auto* declare = statement->TryAs<ast::DeclareStmt>();
    if (declare == nullptr) return false;
    const Symbol name = declare->variable->name.symbol;
    return declarations_[name.index()] > 1 || context_.program.FindGlobal(name) != nullptr ||
           resolver::IsPredeclared(context_.program.tree.Text(name));
  };
  return !block.attributes.empty() || std::ranges::any_of(block.statements, is_ambiguous);
}

const ast::Stmt* DeadCode::SweepIf(const ast::IfStmt& statement) {
  ast::IfStmt& swept = context_.draft.Copy(statement);
  std::span<ast::IfClause> clauses = context_.draft.arena.Copy(statement.clauses);
  for (ast::IfClause& clause : clauses) clause.body = SweepBlock(*clause.body);
  swept.otherwise = static_cast<const ast::Block*>(Sweep(statement.otherwise));
  while (swept.otherwise == nullptr && clauses.size() > 1 &&
         clauses.back().body->statements.empty() &&
         !liveness_.HasEffects(clauses.back().condition)) {
    clauses = clauses.first(clauses.size() - 1);
    ++removed_;
  }
  swept.clauses = clauses;
  return &swept;
}

const ast::Stmt* DeadCode::SweepSwitch(const ast::SwitchStmt& statement) {
  ast::SwitchStmt& swept = context_.draft.Copy(statement);
  const std::span<ast::SwitchClause> clauses = context_.draft.arena.Copy(statement.clauses);
  for (ast::SwitchClause& clause : clauses) clause.body = SweepBlock(*clause.body);
  swept.clauses = clauses;
  return &swept;
}

// `let unused = f();` becomes `_ = f();`.
const ast::Stmt* DeadCode::EffectsOf(const ast::Stmt& statement) {
  ++removed_;
  const auto* declare = statement.TryAs<ast::DeclareStmt>();
  auto& phony = context_.draft.InPlaceOf<ast::AssignStmt>(statement);
  phony.value =
      declare != nullptr ? declare->variable->initializer : statement.As<ast::AssignStmt>().value;
  return &phony;
}

}  // namespace sheen::fold
