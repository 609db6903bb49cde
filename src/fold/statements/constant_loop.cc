#include "src/fold/statements/constant_loop.h"

#include <map>
#include <vector>

#include "src/analysis/state/syntax.h"

namespace sheen::fold {
namespace {

class ConstantLoop {
 public:
  ConstantLoop(Context& context, ConstantRunner& runner, const ast::Stmt& loop)
      : context_(context), runner_(runner), loop_(loop) {}

  const ast::Block* Run() {
    FindInputs(loop_);
    if (!is_closed_) return nullptr;
    std::vector<const sem::Variable*> locals;
    std::vector<sem::Constant> values;
    for (const auto& [id, input] : inputs_) {
      locals.push_back(input.variable);
      values.push_back(context_.ConstantOf(context_.memory.Peek(*input.variable)));
    }
    if (!runner_.RunLoop(loop_, locals, values)) return nullptr;
    for (size_t i = 0; i < locals.size(); ++i) inputs_.at(locals[i]->id()).last_value = values[i];
    for (const analysis::Store& store : context_.stores.Within(loop_.span)) {
      const auto found = inputs_.find(store.root->id());
      if (found == inputs_.end()) continue;
      found->second.is_written = true;
      if (store.statement != nullptr) found->second.writer = store.statement;
    }
    return Assignments();
  }

 private:
  // A variable from outside the loop.
  struct Input {
    const sem::Variable* variable;
    ast::ExprId name;
    sem::Constant last_value = {};
    bool is_written = false;
    const ast::Stmt* writer = nullptr;
  };

  void FindInputs(const ast::Stmt& statement) {
    ForEachRoot(statement, [this](ast::ExprId root) {
      for (const ast::ExprId id : context_.syntax.Subtree(root)) {
        if (!is_closed_) return;
        if (context_.syntax[id].kind == ast::ExprKind::kName) AddInput(id);
      }
    });
    ForEachChild(statement, [this](const ast::Stmt& child) {
      if (is_closed_) FindInputs(child);
    });
  }

  void AddInput(ast::ExprId name) {
    const sem::Variable* variable = NamedVariable(context_.program, name);
    if (variable == nullptr || variable->Is(ast::VariableKind::kConst)) return;
    if (loop_.span.contains(variable->syntax->name.span.begin)) return;
    const ValueId value = context_.memory.Peek(*variable);
    is_closed_ = value && context_.ConstantOf(value) && !variable->at_module_scope() &&
                 !variable->type->is_pointer();
    if (is_closed_) inputs_.try_emplace(variable->id(), Input{variable, name});
  }

  const ast::Block* Assignments() {
    Draft& draft = context_.draft;
    std::vector<const ast::Stmt*> assignments;
    for (const auto& [id, input] : inputs_) {
      if (!input.is_written) continue;
      if (input.writer == nullptr) return nullptr;
      auto& assign = draft.InPlaceOf<ast::AssignStmt>(*input.writer);
      assign.span = loop_.span;
      assign.target = input.name;
      assign.value = context_.literals.Write(input.last_value);
      if (!assign.value) return nullptr;
      assignments.push_back(&assign);
    }
    for (const auto& [id, input] : inputs_) {
      if (!input.is_written) continue;
      context_[input.name] = {};
      context_.memory.Assign(*input.variable, context_.simplifier.Constant(input.last_value));
    }
    auto& block = draft.InPlaceOf<ast::Block>(loop_);
    block.statements = draft.arena.Copy<const ast::Stmt*>(assignments);
    return &block;
  }

  Context& context_;
  ConstantRunner& runner_;
  const ast::Stmt& loop_;
  std::map<ast::DeclId, Input> inputs_;
  bool is_closed_ = true;
};

}  // namespace

const ast::Block* RunConstantLoop(Context& context, ConstantRunner& runner, const ast::Stmt& loop) {
  return ConstantLoop(context, runner, loop).Run();
}

}  // namespace sheen::fold
