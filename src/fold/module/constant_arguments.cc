#include "src/fold/module/constant_arguments.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "src/base/format.h"
#include "src/fold/reachable.h"
#include "src/fold/state/literals.h"

namespace sheen::fold {
namespace {

using ast::ExprId;

constexpr size_t kMostCopies = 4;
// The expressions that copying a function may repeat.
constexpr uint32_t kMostRepeated = 32;
constexpr uint32_t kMostRepeatedForSize = 4;

class ArgumentFixer {
 public:
  ArgumentFixer(Draft& draft, ArgumentPolicy policy)
      : draft_(draft),
        program_(draft.program),
        syntax_(program_.tree.expressions),
        policy_(policy),
        scope_(program_),
        literals_(draft, scope_) {}

  bool Run() {
    std::vector<const sem::Decl*> entry_points;
    std::map<ast::DeclId, std::vector<ExprId>> calls;
    for (const sem::Function* function : program_.functions) {
      if (function->stage) entry_points.push_back(function);
      for (const ExprId call : function->user_calls)
        calls[program_.CalledFunction(call)->id()].push_back(call);
    }
    const std::vector<bool> is_reached = FindReachable(program_, entry_points);
    std::vector<const ast::Decl*> globals;
    bool has_changed = false;
    for (const ast::Decl* global : draft_.globals) {
      const auto found = calls.find(global->id);
      const bool is_fixed = found != calls.end() && is_reached[global->id.index()] &&
                            Fix(program_[global->As<ast::Function>()], found->second, globals);
      if (!is_fixed) globals.push_back(global);
      has_changed |= is_fixed;
    }
    draft_.globals = std::move(globals);
    return has_changed;
  }

 private:
  struct Parameter {
    std::vector<std::string_view> values = {};  // For each call, unless one gives no constant.
    bool decides_branch = false;
    bool is_fixed = false;
  };

  std::vector<std::string_view> ValuesAt(size_t position, std::span<const ExprId> calls) {
    const auto argument = [&](ExprId call) -> const sem::Expr& {
      return program_[syntax_.arguments(call)[position]];
    };
    if (!std::ranges::all_of(calls, [&](ExprId call) { return argument(call).has_value(); }))
      return {};
    std::vector<std::string_view> values;
    for (const ExprId call : calls) {
      const ExprId text = literals_.Write(argument(call).value());
      if (!text) return {};
      values.push_back(draft_.patch.term(text)->text);
    }
    return values;
  }

  // Marks the parameters of a condition that depends on nothing else, and returns whether it is
  // one.
  bool MarkIfDecided(const sem::Function& function, ExprId condition) {
    std::vector<Parameter*> named;
    for (const ExprId id : syntax_.Subtree(condition)) {
      const sem::Expr& expr = program_[id];
      if (syntax_[id].kind != ast::ExprKind::kName || !expr.names_declaration() ||
          expr.has_value() || expr.category == sem::Category::kType)
        continue;
      // The ids of a function's parameters follow its own.
      const uint32_t position = expr.decl().index() - function.id().index() - 1;
      if (position >= parameters_.size() || parameters_[position].values.empty()) return false;
      named.push_back(&parameters_[position]);
    }
    for (Parameter* parameter : named) parameter->decides_branch = true;
    return !named.empty();
  }

  // Gives the number of expressions that lie outside the branches which parameters decide.
  uint32_t FindBranches(const sem::Function& function, const ast::Stmt& statement) {
    const bool is_branch = statement.Is<ast::IfStmt>() || statement.Is<ast::SwitchStmt>();
    bool is_decided = false;
    uint32_t count = 0;
    ForEachPart(
        statement,
        [&](ExprId root) {
          is_decided |= is_branch && MarkIfDecided(function, root);
          for (const ExprId id : syntax_.Subtree(root))
            count += syntax_[id].kind != ast::ExprKind::kParenthesized ? 1 : 0;
        },
        [&](const ast::Stmt& child) { count += FindBranches(function, child); });
    return is_decided ? 0 : count;
  }

  // Adds what stands for `function` to `globals`, unless it stays as it is.
  bool Fix(const sem::Function& function, std::span<const ExprId> calls,
           std::vector<const ast::Decl*>& globals) {
    parameters_.assign(function.parameters.size(), {});
    for (size_t i = 0; i < parameters_.size(); ++i) parameters_[i].values = ValuesAt(i, calls);
    if (std::ranges::all_of(parameters_, [](const Parameter& each) { return each.values.empty(); }))
      return false;
    const uint32_t shared = FindBranches(function, *function.node().body);
    for (Parameter& each : parameters_) {
      each.is_fixed = !each.values.empty() &&
                      std::ranges::count(each.values, each.values.front()) == std::ssize(calls) &&
                      (each.decides_branch || policy_ != ArgumentPolicy::kForBranches);
    }
    if (std::ranges::none_of(parameters_, &Parameter::is_fixed)) {
      for (Parameter& each : parameters_) each.is_fixed = each.decides_branch;
    }

    std::map<std::vector<std::string_view>, std::vector<size_t>> calls_by_values;
    for (size_t call = 0; call < calls.size(); ++call) {
      std::vector<std::string_view> values;
      for (const Parameter& each : parameters_) {
        if (each.is_fixed) values.push_back(each.values[call]);
      }
      if (values.empty()) return false;
      calls_by_values[values].push_back(call);
    }
    const size_t copies = calls_by_values.size();
    const uint32_t most =
        policy_ == ArgumentPolicy::kForSize ? kMostRepeatedForSize : kMostRepeated;
    if (copies > kMostCopies || (copies - 1) * shared > most) return false;

    std::string_view name = function.name();
    for (const auto& [values, own_calls] : calls_by_values) {
      if (values != calls_by_values.begin()->first) name = NewName(function.name());
      globals.push_back(&CopyWith(function.node(), own_calls.front(), name));
      for (const size_t call : own_calls) Redirect(calls[call], name);
    }
    return true;
  }

  std::string_view NewName(std::string_view stem) {
    for (uint32_t number = 2;; ++number) {
      const std::string name = Format("$0_$1", stem, number);
      if (!program_.tree.symbols.Find(name) && new_names_.insert(name).second)
        return draft_.arena.CopyText(name);
    }
  }

  const ast::Function& CopyWith(const ast::Function& original, size_t call, std::string_view name) {
    std::vector<const ast::Variable*> parameters;
    std::vector<const ast::Stmt*> statements;
    for (size_t i = 0; i < parameters_.size(); ++i) {
      if (!parameters_[i].is_fixed) {
        parameters.push_back(original.parameters[i]);
        continue;
      }
      ast::Variable& constant = draft_.Copy(*original.parameters[i]);
      constant.variable_kind = ast::VariableKind::kLet;
      constant.type = {};
      constant.initializer = draft_.Text(parameters_[i].values[call]);
      auto& declaration = draft_.InPlaceOf<ast::DeclareStmt>(*original.body);
      declaration.span = constant.span;
      declaration.variable = &constant;
      statements.push_back(&declaration);
    }
    statements.insert(statements.end(), original.body->statements.begin(),
                      original.body->statements.end());
    ast::Block& body = draft_.Copy(*original.body);
    body.statements = draft_.arena.Copy(Statements(statements));
    ast::Function& copy = draft_.Copy(original);
    copy.parameters = draft_.arena.Copy<const ast::Variable*>(parameters);
    copy.body = &body;
    draft_.patch.Rename(copy, name);
    return copy;
  }

  void Redirect(ExprId call, std::string_view callee) {
    std::vector<ExprId> arguments;
    for (size_t i = 0; i < parameters_.size(); ++i) {
      if (!parameters_[i].is_fixed) arguments.push_back(syntax_.arguments(call)[i]);
    }
    draft_.patch.Replace(
        call,
        draft_.Term({.kind = writer::Term::Kind::kCall, .text = callee, .operands = arguments}));
  }

  Draft& draft_;
  const sem::Program& program_;
  const ast::Expressions& syntax_;
  ArgumentPolicy policy_;
  Scope scope_;
  Literals literals_;
  std::vector<Parameter> parameters_;  // Of the function in hand.
  std::set<std::string> new_names_;
};

}  // namespace

bool FixConstantArguments(Draft& draft, ArgumentPolicy policy) {
  return ArgumentFixer(draft, policy).Run();
}

}  // namespace sheen::fold
