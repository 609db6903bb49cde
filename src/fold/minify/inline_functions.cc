#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "src/fold/minify/effects.h"
#include "src/fold/minify/minify.h"
#include "src/fold/state/map_statements.h"

namespace sheen::fold {
namespace {

using ast::ExprId;

// WGSL promises 127 levels of braces, and counts an `else if` as one more.
constexpr uint32_t kMostInlinedDepth = 32;

uint32_t DepthOf(const ast::Stmt& statement) {
  uint32_t depth = 0;
  ForEachChild(statement, [&](const ast::Stmt& child) { depth = std::max(depth, DepthOf(child)); });
  const auto* branch = statement.TryAs<ast::IfStmt>();
  return depth + (branch != nullptr ? static_cast<uint32_t>(branch->clauses.size()) : 1);
}

class FunctionInliner {
 public:
  explicit FunctionInliner(Draft& draft)
      : draft_(draft),
        program_(draft.program),
        syntax_(program_.tree.expressions),
        usage_(program_),
        effects_(program_, usage_),
        is_inlined_(program_.declarations.size()),
        has_inlined_call_(program_.declarations.size()) {}

  bool Run(const std::vector<bool>& has_finite_math) {
    for (const sem::Function* caller : program_.functions) {
      std::set<ExprId> statements;  // The calls that are statements of their own.
      ForEachStatement(*caller->node().body, [&](const ast::Stmt& statement) {
        if (const auto* call = statement.TryAs<ast::CallStmt>()) statements.insert(call->call);
        for (const ast::Stmt* inner :
             statement.Is<ast::Block>() ? statement.As<ast::Block>().statements : Statements()) {
          if (const auto* call = inner->TryAs<ast::CallStmt>()) in_blocks_[call->call] = inner;
        }
      });
      const bool is_shallow = DepthOf(*caller->node().body) <= kMostInlinedDepth;
      ExprId last_inlined;
      for (const ExprId call : caller->user_calls) {
        const sem::Function& callee = *program_.CalledFunction(call);
        // One level at a time, so that each sees the size of the last.
        const bool is_candidate =
            usage_.MentionsOf(callee) == 1 && !has_inlined_call_[callee.id().index()] &&
            !(last_inlined && syntax_.Subtree(call).contains(last_inlined)) &&
            has_finite_math[callee.id().index()] == has_finite_math[caller->id().index()] &&
            Find(callee.node().attributes, ast::AttributeKind::kDiagnostic) == nullptr &&
            callee.node().body->attributes.empty();
        if (!is_candidate || !(statements.contains(call) ? is_shallow && InlineBody(callee, call)
                                                         : InlineResult(callee, call)))
          continue;
        is_inlined_[callee.id().index()] = has_inlined_call_[caller->id().index()] = true;
        last_inlined = call;
      }
    }
    MapStatements(draft_, [&](const ast::Stmt& statement) {
      const auto* call = statement.TryAs<ast::CallStmt>();
      const auto found = call != nullptr ? bodies_.find(call->call) : bodies_.end();
      return found != bodies_.end() ? found->second : &statement;
    });
    return std::erase_if(draft_.globals, [&](const ast::Decl* global) {
             return is_inlined_[global->id.index()];
           }) > 0;
  }

 private:
  // A constant in place of a parameter could change a type, or turn a run-time result into an
  // error.
  bool IsRunTime(ExprId id) const { return program_[id].stage == sem::Stage::kRuntime; }
  bool IsNameOfValue(ExprId id) const {
    return NamedVariable(program_, id) != nullptr && !program_[id].is_reference();
  }
  // A `let` of a texture needs an extension, and a buffer can be passed as a smaller one.
  static bool TakesResource(const sem::Function& function) {
    return std::ranges::any_of(function.parameters, [](const sem::Variable* parameter) {
      return parameter->type->is_handle() ||
             sem::WithoutPointer(parameter->type)->Is(sem::TypeKind::kBuffer);
    });
  }

  void Substitute(const sem::Function& callee, const std::vector<ExprId>& by_parameter) {
    for (const ExprId id : callee.node().expressions) {
      if (syntax_[id].kind != ast::ExprKind::kName || !program_[id].names_declaration()) continue;
      // The ids of a function's parameters follow its own.
      const uint32_t position = program_[id].decl().index() - callee.id().index() - 1;
      if (position < by_parameter.size() && by_parameter[position])
        draft_.patch.Replace(id, by_parameter[position]);
    }
  }

  // For a function that is one `return`. Its arguments are then evaluated later, or not at all.
  bool InlineResult(const sem::Function& callee, ExprId call) {
    const Statements body = callee.node().body->statements;
    if (body.size() != 1 || !body.front()->Is<ast::ReturnStmt>() || TakesResource(callee))
      return false;
    const ExprId result = body.front()->As<ast::ReturnStmt>().value;
    constexpr uint32_t kMostNodes = 4 * kMostInlinedHeight;
    if (!IsRunTime(result) ||
        syntax_.Subtree(result).size() + syntax_.Subtree(call).size() > kMostNodes)
      return false;
    const bool is_fixed = effects_.OfSubtree(result) == Effect::kFixed;
    Effect of_all = effects_.OfSubtree(result);
    const std::span<const ExprId> arguments = syntax_.arguments(call);
    for (size_t i = 0; i < arguments.size(); ++i) {
      const Effect effect = effects_.OfSubtree(arguments[i]);
      const bool is_copied = usage_.MentionsOf(*callee.parameters[i]) != 1;
      if (!IsRunTime(arguments[i]) || effect > (is_fixed ? Effect::kNone : Effect::kReads) ||
          (is_copied && !IsNameOfValue(arguments[i]))) {
        return false;
      }
      of_all = std::max(of_all, effect);
    }
    // A call is a value, but a reference in its place would be read only after it is indexed.
    const ast::ExprKind kind = syntax_[syntax_.WithoutParentheses(result)].kind;
    const bool may_be_reference = kind != ast::ExprKind::kBinary && kind != ast::ExprKind::kCall;
    if (may_be_reference && !callee.type->is_scalar() && of_all != Effect::kNone) return false;
    Substitute(callee, {arguments.begin(), arguments.end()});
    draft_.patch.Replace(call, result);
    return true;
  }

  // For a function with no `return`. It becomes a block that starts with a `let` for each argument.
  bool InlineBody(const sem::Function& callee, ExprId call) {
    bool must_stay = false;
    ForEachStatement(*callee.node().body, [&](const ast::Stmt& each) {
      // Chrome does not zero a `var` again on each pass of a loop that the call may be in.
      const auto* declare = each.TryAs<ast::DeclareStmt>();
      must_stay |=
          each.Is<ast::ReturnStmt>() || (declare != nullptr && !declare->variable->initializer);
    });
    const auto place = in_blocks_.find(call);
    if (must_stay || place == in_blocks_.end() || TakesResource(callee) ||
        DepthOf(*callee.node().body) > kMostInlinedDepth)
      return false;
    const std::span<const ExprId> arguments = syntax_.arguments(call);
    std::vector<ExprId> substitutes(arguments.size());
    std::vector<const ast::Stmt*> statements;
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (IsRunTime(arguments[i]) && IsNameOfValue(arguments[i])) {
        substitutes[i] = arguments[i];
        continue;
      }
      ast::Variable& value = draft_.Copy(callee.parameters[i]->node());
      value.variable_kind = ast::VariableKind::kLet;
      value.initializer = arguments[i];
      auto& declaration = draft_.InPlaceOf<ast::DeclareStmt>(*place->second);
      declaration.variable = &value;
      statements.push_back(&declaration);
    }
    Substitute(callee, substitutes);
    statements.insert(statements.end(), callee.node().body->statements.begin(),
                      callee.node().body->statements.end());
    auto& block = draft_.InPlaceOf<ast::Block>(*place->second);
    block.statements = draft_.arena.Copy(Statements(statements));
    bodies_[call] = &block;
    return true;
  }

  Draft& draft_;
  const sem::Program& program_;
  const ast::Expressions& syntax_;
  const Usage usage_;
  const Effects effects_;
  std::vector<bool> is_inlined_;        // By DeclId.
  std::vector<bool> has_inlined_call_;  // By DeclId.
  // By a call: its statement, unless that is part of a `for`, and what takes that one's place.
  std::map<ExprId, const ast::Stmt*> in_blocks_;
  std::map<ExprId, const ast::Stmt*> bodies_;
};

}  // namespace

bool InlineFunctions(Draft& draft, const std::vector<bool>& has_finite_math) {
  return FunctionInliner(draft).Run(has_finite_math);
}

}  // namespace sheen::fold
