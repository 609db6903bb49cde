#include "src/fold/flags.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <vector>

#include "src/fold/syntax.h"
#include "src/resolver/intrinsics/overload.h"

namespace sheen::fold {
namespace {

using ast::ExprId;
using ast::Operator;

// An integer expression that is `values[condition]`, or else a constant.
struct Choice {
  ExprId id;  // None for the zero of a `var` that has no initialiser.
  ExprId condition;
  std::array<int64_t, 2> values;
};

// An expression that asks about a flag: `flag == 1u`, `0 < flag` or `bool(flag)`.
struct Test {
  ExprId id;
  ExprId name;
  bool flag_is_left;
};

struct Flag {
  std::vector<Choice> sources;
  std::vector<Test> tests = {};
  std::vector<int64_t> values = {};
  int32_t other_uses = 0;
  bool is_masked = false;  // By `|=` or `&=`, which work on booleans too if one value is zero.
};

class FlagLowering {
 public:
  explicit FlagLowering(Context& context)
      : context_(context), program_(context.program), syntax_(context.syntax) {}

  uint32_t Run(const sem::Function& function) {
    FindCandidates();
    for (const Store& store : context_.stores.all()) {
      if (flags_.empty()) return 0;
      if (Flag* flag = Find(store.root); flag != nullptr && !AddStore(*flag, store)) {
        flags_.erase(store.root->id());
      }
    }
    for (auto& [id, flag] : flags_) FindValues(flag);
    std::erase_if(flags_, [](const auto& entry) { return !IsBoolean(entry.second); });
    if (flags_.empty() || !MayWriteBool(function)) return 0;
    for (const ExprId id : function.node().expressions) NoteUse(id);
    std::erase_if(flags_, [](const auto& entry) { return entry.second.other_uses != 0; });
    // Tests first, as one may be the condition of another flag's source.
    for (const auto& [id, flag] : flags_) LowerTests(flag);
    for (const auto& [id, flag] : flags_) LowerSources(program_[id], flag);
    return static_cast<uint32_t>(flags_.size());
  }

 private:
  Flag* Find(const sem::Decl* variable) {
    const auto found = variable != nullptr ? flags_.find(variable->id()) : flags_.end();
    return found != flags_.end() ? &found->second : nullptr;
  }

  bool MayWriteBool(const sem::Function& function) const {
    const auto hides_bool = [](const sem::Variable* variable) { return variable->name == "bool"; };
    return context_.scope.SeesPredeclared("bool") &&
           std::ranges::none_of(function.parameters, hides_bool) &&
           std::ranges::none_of(context_.stores.locals(), hides_bool);
  }

  void FindCandidates() {
    for (const sem::Variable* local : context_.stores.locals()) {
      if (local->Is(ast::VariableKind::kConst) || !local->type->is_integer_scalar()) continue;
      const ExprId initializer = local->node().initializer;
      const std::optional<Choice> choice = initializer ? AsChoice(initializer) : Choice{};
      if (choice) flags_.emplace(local->id(), Flag{{*choice}});
    }
  }

  // A constant, `select(0u, 1u, c)` or `u32(c)`.
  std::optional<Choice> AsChoice(ExprId root) const {
    const auto integer = [this](ExprId id) { return program_[id].value().scalar().as_int(); };
    if (program_[root].has_value) return Choice{root, {}, {integer(root), integer(root)}};
    const ExprId id = syntax_.WithoutParentheses(root);
    if (syntax_[id].kind != ast::ExprKind::kCall) return std::nullopt;
    const std::span<const ExprId> arguments = syntax_.arguments(id);
    if (IsConstructor(program_, id) && program_[arguments[0]].type == sem::kBool) {
      return Choice{root, arguments[0], {0, 1}};
    }
    if (CalleeOf(program_, id) != sem::Category::kBuiltin ||
        resolver::GetOverload(program_[id].overload).builtin != resolver::Builtin::kSelect ||
        !program_[arguments[0]].has_value || !program_[arguments[1]].has_value ||
        integer(arguments[0]) == integer(arguments[1])) {
      return std::nullopt;
    }
    return Choice{root, arguments[2], {integer(arguments[0]), integer(arguments[1])}};
  }

  bool AddStore(Flag& flag, const Store& store) const {
    const auto* assign =
        store.statement != nullptr ? store.statement->TryAs<ast::AssignStmt>() : nullptr;
    if (assign == nullptr || NamedVariable(program_, assign->target) != store.root) return false;
    if (assign->op && assign->op != Operator::kOr && assign->op != Operator::kAnd) return false;
    const std::optional<Choice> choice = AsChoice(assign->value);
    if (!choice) return false;
    flag.is_masked |= assign->op.has_value();
    flag.sources.push_back(*choice);
    --flag.other_uses;
    return true;
  }

  // Stops at three. Puts zero first, as it must stand for `false`.
  static void FindValues(Flag& flag) {
    for (const Choice& source : flag.sources) {
      for (const int64_t value : source.values) {
        if (std::ranges::count(flag.values, value) == 0) flag.values.push_back(value);
      }
      if (flag.values.size() > 2) return;
    }
    if (flag.values.back() == 0) std::swap(flag.values.front(), flag.values.back());
  }

  static bool IsBoolean(const Flag& flag) {
    return flag.values.size() == 2 && (!flag.is_masked || flag.values[0] == 0);
  }

  void NoteUse(ExprId id) {
    const ast::Expr& node = syntax_[id];
    if (node.kind == ast::ExprKind::kName) {
      if (Flag* flag = Find(program_[id].decl)) ++flag->other_uses;
    } else if (node.kind == ast::ExprKind::kBinary && ast::IsComparison(node.op())) {
      const ExprId left = syntax_.left(id);
      const ExprId right = ast::Expressions::right(id);
      if (program_[right].has_value) NoteTest({id, left, true});
      if (program_[left].has_value) NoteTest({id, right, false});
    } else if (IsConstructor(program_, id) && program_[id].type == sem::kBool &&
               IsConversion(program_, id)) {
      NoteTest({id, syntax_.arguments(id)[0], true});
    }
  }

  void NoteTest(const Test& test) {
    Flag* flag = Find(NamedVariable(program_, test.name));
    if (flag == nullptr) return;
    flag->tests.push_back(test);
    --flag->other_uses;
  }

  bool Outcome(const Test& test, int64_t value) const {
    resolver::ConstEval eval(context_.draft.arena);
    const auto flag = sem::Constant::FromScalar(program_[test.name].type, sem::Scalar::Int(value));
    if (syntax_[test.id].kind == ast::ExprKind::kCall) return value != 0;
    const std::array operands = {
        test.flag_is_left ? flag : program_[syntax_.left(test.id)].value(),
        test.flag_is_left ? program_[ast::Expressions::right(test.id)].value() : flag};
    const resolver::Overload& overload = resolver::GetOverload(program_[test.id].overload);
    return (eval.*overload.evaluate)(sem::kBool, operands).scalar().as_bool();
  }

  // The boolean function of `operand` with these two results.
  ExprId Function(ExprId operand, bool if_false, bool if_true) const {
    if (if_false == if_true) return context_.draft.Text(if_true ? "true" : "false");
    return if_true ? operand : context_.draft.Unary(Operator::kNot, operand);
  }

  void LowerTests(const Flag& flag) {
    for (const Test& test : flag.tests) {
      context_.draft.patch.Replace(test.id, Function(test.name, Outcome(test, flag.values[0]),
                                                     Outcome(test, flag.values[1])));
    }
  }

  void LowerSources(const sem::Decl& variable, const Flag& flag) {
    writer::Patch& patch = context_.draft.patch;
    if (const ExprId type = variable.syntax->As<ast::Variable>().type) {
      patch.Replace(type, context_.draft.Text("bool"));
    }
    for (const Choice& source : flag.sources) {
      if (!source.id) continue;
      patch.Replace(source.id, Function(source.condition, source.values[0] == flag.values[1],
                                        source.values[1] == flag.values[1]));
    }
  }

  Context& context_;
  const sem::Program& program_;
  const ast::Expressions& syntax_;
  std::map<ast::DeclId, Flag> flags_;
};

}  // namespace

uint32_t LowerFlags(Context& context, const sem::Function& function) {
  return FlagLowering(context).Run(function);
}

}  // namespace sheen::fold
