// Alias analysis (#alias-analysis).
#include "src/validator/aliasing.h"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "src/base/limits.h"
#include "src/validator/accesses.h"

namespace sheen::validator {
namespace {

bool Conflict(Effect a, Effect b) {
  return std::min(a, b) != Effect::kNone && std::max(a, b) == Effect::kWrite;
}

// One pass over the call graph follows as many module-scope variables as a word has bits.
constexpr uint32_t kGlobalsPerPass = 64;

struct GlobalEffects {
  Effect On(uint64_t bit) const {
    if ((written & bit) != 0) return Effect::kWrite;
    return (accessed & bit) != 0 ? Effect::kRead : Effect::kNone;
  }

  uint64_t accessed = 0;
  uint64_t written = 0;
};

class AliasAnalysis {
 public:
  explicit AliasAnalysis(const Context& context) : context_(context), program_(context.program) {}

  void Run() {
    for (const sem::Function* function : program_.functions) {
      if (function->has_error) continue;
      for (ast::ExprId call : function->user_calls) NoteIfSuspect(call);
    }
    if (suspects_.empty()) return;

    for (const sem::Function* function : ReachedFromSuspects()) Summarize(*function);
    for (ast::ExprId call : suspects_) CheckRepeatedRoots(call);
    if (!CheckWork()) return;
    for (uint32_t first = 0; first < followed_count_; first += kGlobalsPerPass) CheckGlobals(first);
  }

 private:
  struct PointerArgument {
    ast::ExprId id;
    const sem::Variable* root;
    const sem::Variable* parameter;
  };

  struct DeclState {
    // Of a root identifier: the last call that it was passed to, and as which argument.
    ast::ExprId last_call;
    PointerArgument last_argument = {};
    bool is_passed_global = false;
    // Of such a variable that a reached function also names: its number among those, from 1.
    uint32_t followed_number = 0;
    Access through_parameter;  // Of a pointer parameter: the strongest.
    bool is_reached = false;   // Of a function: whether a suspect call leads to it.
  };

  // A function that suspect calls lead to, and its own accesses to passed variables.
  struct FunctionAccesses {
    const sem::Function* function;
    std::vector<Access> accesses;
  };

  DeclState& StateOf(const sem::Decl* decl) { return states_[decl->id().index()]; }
  const Access& AccessThrough(const PointerArgument& argument) {
    return StateOf(argument.parameter).through_parameter;
  }

  template <typename Visit>
  void ForEachPointerArgument(ast::ExprId call, Visit visit) const {
    const std::span<const ast::ExprId> arguments = context_.expressions.arguments(call);
    for (size_t i = 0; i < arguments.size(); ++i) {
      const sem::Expr& argument = program_[arguments[i]];
      if (!argument.type->is_pointer() || argument.type->access == sem::Access::kRead) continue;
      visit(PointerArgument{arguments[i], argument.root(),
                            program_.CalledFunction(call)->parameters[i]});
    }
  }

  // Only a call that passes a module-scope variable, or one root twice, can break the rule.
  void NoteIfSuspect(ast::ExprId call) {
    bool is_suspect = false;
    ForEachPointerArgument(call, [&](const PointerArgument& argument) {
      states_.resize(context_.declaration_count());
      DeclState& root = StateOf(argument.root);
      root.is_passed_global = argument.root->at_module_scope();
      is_suspect |= root.is_passed_global || root.last_call == call;
      root.last_call = call;
    });
    if (!is_suspect) return;
    suspects_.push_back(call);
    StateOf(program_.CalledFunction(call)).is_reached = true;
  }

  // Callees come first.
  std::vector<const sem::Function*> ReachedFromSuspects() {
    std::vector<const sem::Function*> reached;
    for (const sem::Function* function : std::views::reverse(program_.functions)) {
      if (!StateOf(function).is_reached || function->has_error) continue;
      reached.push_back(function);
      for (ast::ExprId call : function->user_calls) {
        StateOf(program_.CalledFunction(call)).is_reached = true;
      }
    }
    std::ranges::reverse(reached);
    return reached;
  }

  void Summarize(const sem::Function& function) {
    FunctionAccesses& callee = functions_.emplace_back(FunctionAccesses{&function, {}});
    const auto record = [&](const Access& access) {
      DeclState& root = StateOf(access.root);
      if (root.is_passed_global) {
        if (root.followed_number == 0) root.followed_number = ++followed_count_;
        callee.accesses.push_back(access);
      } else if (access.effect > root.through_parameter.effect) {
        root.through_parameter = access;
      }
    };
    for (const Access& access : OwnAccesses(context_, function)) record(access);
    for (ast::ExprId call : function.user_calls) {
      ForEachPointerArgument(call, [&](const PointerArgument& argument) {
        const Access inner = AccessThrough(argument);
        if (inner.effect != Effect::kNone) record({argument.root, inner.effect, inner.site});
      });
    }
  }

  void CheckRepeatedRoots(ast::ExprId call) {
    ForEachPointerArgument(
        call, [&](const PointerArgument& argument) { StateOf(argument.root).last_argument = {}; });
    ForEachPointerArgument(call, [&](const PointerArgument& argument) {
      PointerArgument& earlier = StateOf(argument.root).last_argument;
      const Effect effect = AccessThrough(argument).effect;
      const Effect earlier_effect = earlier.id ? AccessThrough(earlier).effect : Effect::kNone;
      if (Conflict(effect, earlier_effect)) {
        diag::Diagnostic& error =
            context_.Error("aliased-pointer"_code, context_.SpanOf(argument.id),
                           "'$0' gets two pointers into '$1', and writes through one of them",
                           context_.CalleeName(call), argument.root->name());
        AddAccessNote(error, AccessThrough(earlier), earlier.parameter);
        AddAccessNote(error, AccessThrough(argument), argument.parameter);
      }
      if (effect > earlier_effect) earlier = argument;
    });
  }

  // Whether the passes over the call graph stay within the limit.
  bool CheckWork() const {
    uint64_t steps = suspects_.size();
    for (const FunctionAccesses& callee : functions_) {
      steps += 1 + callee.accesses.size() + program_.UsesOf(callee.function->id()).size();
    }
    if (steps * followed_count_ <= limits::kAliasingSteps) return true;
    context_.Error("too-large"_code, context_.SpanOf(suspects_.front()),
                   "too many module-scope variables are both passed by pointer and used by name: "
                   "following $0 of them through the calls exceeds the limit of $1 steps",
                   followed_count_, limits::kAliasingSteps);
    return false;
  }

  // Follows the passed variables whose numbers come after `first`.
  void CheckGlobals(uint32_t first) {
    const auto bit_of = [&](const sem::Variable* root) {
      const uint32_t position = StateOf(root).followed_number - 1 - first;
      return position < kGlobalsPerPass ? uint64_t{1} << position : 0;
    };
    effects_.resize(context_.declaration_count());
    for (const FunctionAccesses& callee : functions_) {
      GlobalEffects effects;
      for (const Access& access : callee.accesses) {
        effects.accessed |= bit_of(access.root);
        if (access.effect == Effect::kWrite) effects.written |= bit_of(access.root);
      }
      for (const sem::Use& use : program_.UsesOf(callee.function->id())) {
        effects.accessed |= effects_[use.decl.index()].accessed;
        effects.written |= effects_[use.decl.index()].written;
      }
      effects_[callee.function->id().index()] = effects;
    }

    for (ast::ExprId call : suspects_) {
      const sem::Function& callee = *program_.CalledFunction(call);
      ForEachPointerArgument(call, [&](const PointerArgument& argument) {
        if (!argument.root->at_module_scope()) return;
        const uint64_t bit = bit_of(argument.root);
        const Effect direct = effects_[callee.id().index()].On(bit);
        if (Conflict(AccessThrough(argument).effect, direct)) {
          ReportGlobal(callee, argument, bit, direct);
        }
      });
    }
  }

  void ReportGlobal(const sem::Function& callee, const PointerArgument& argument, uint64_t bit,
                    Effect direct) {
    if (context_.diagnostics.full()) return;
    diag::Diagnostic& error = context_.Error(
        "aliased-pointer"_code, context_.SpanOf(argument.id),
        "in '$0', '$1' is $2 through this pointer and also $3 by name", callee.name(),
        argument.root->name(), AccessThrough(argument).effect, direct);
    AddAccessNote(error, AccessThrough(argument), argument.parameter);

    // Callers come after callees, so one pass backwards follows the calls down to the access.
    const sem::Decl* holder = &callee;
    for (const FunctionAccesses& each : std::views::reverse(functions_)) {
      if (each.function != holder) continue;
      for (const Access& access : each.accesses) {
        if (access.root != argument.root || access.effect != direct) continue;
        AddAccessNote(error, access, argument.root);
        return;
      }
      for (const sem::Use& use : program_.UsesOf(each.function->id())) {
        if (effects_[use.decl.index()].On(bit) == direct) holder = &program_[use.decl];
      }
    }
  }

  void AddAccessNote(diag::Diagnostic& error, const Access& access, const sem::Variable* name) {
    error.AddNote(context_.SpanOf(access.site), "$0'$1' is $2 here",
                  name->at_module_scope() ? "" : "the memory behind ", name->name(), access.effect);
  }

  const Context& context_;
  const sem::Program& program_;
  std::vector<DeclState> states_;  // By DeclId.
  std::vector<ast::ExprId> suspects_;
  uint32_t followed_count_ = 0;
  std::vector<FunctionAccesses> functions_;  // Callees first.
  std::vector<GlobalEffects> effects_;  // By a function's DeclId, including those of its callees.
};

}  // namespace

void CheckAliasing(const Context& context) { AliasAnalysis(context).Run(); }

}  // namespace sheen::validator
