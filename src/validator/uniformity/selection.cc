#include "src/validator/uniformity/selection.h"

#include <algorithm>
#include <ranges>

#include "src/validator/uniformity/builtins.h"
#include "src/validator/uniformity/summary.h"

namespace sheen::validator::uniformity {
namespace {

bool IsCompound(const ast::Stmt& statement) {
  using enum ast::StmtKind;
  return EnumSet{kBlock, kIf, kSwitch, kLoop, kFor, kWhile}.Has(statement.kind);
}

class Selector {
 public:
  Selector(const Context& context, Behaviors& behaviors, const DiagnosticFilters& filters,
           std::span<const BodyFacts> bodies)
      : context_(context), behaviors_(behaviors), filters_(filters), bodies_(bodies) {}

  std::vector<const sem::Function*> Run() {
    for (const sem::Function* function : context_.program.functions) {
      if (IsSound(*function)) Classify(*function);
    }
    std::vector<const sem::Function*> selected;
    if (marks_.empty()) return selected;
    for (const sem::Function* function : std::views::reverse(context_.program.functions)) {
      if (!MarksOf(*function).needs_graph || !IsSound(*function)) continue;
      selected.push_back(function);
      for (ast::ExprId call : function->user_calls) {
        const sem::Function& callee = *context_.program.CalledFunction(call);
        MarksOf(callee).needs_graph |= MarksOf(callee).has_requirement || callee.type != nullptr ||
                                       std::ranges::any_of(callee.parameters, IsTrackedPointer);
      }
    }
    std::ranges::reverse(selected);
    return selected;
  }

 private:
  struct Marks {
    bool has_requirement = false;  // Of its own, or of a callee.
    bool needs_graph = false;
  };

  bool IsSound(const sem::Function& function) const {
    return !function.has_error && !bodies_[function.id().index()].has_wrong_control_flow;
  }
  Marks& MarksOf(const sem::Function& function) { return marks_[function.id().index()]; }

  void Classify(const sem::Function& function) {
    calls_.clear();
    bool constrains_values = false;
    for (ast::ExprId call : function.runtime_builtin_calls) {
      const BuiltinTags tags = TagsOf(context_, filters_, call);
      if (tags.severity == diag::Severity::kOff) continue;
      calls_.push_back(call);
      constrains_values |= tags.uniform_argument.has_value();
    }
    if (calls_.empty() && marks_.empty()) return;

    marks_.resize(context_.declaration_count());
    for (ast::ExprId call : function.user_calls) {
      const sem::Function& callee = *context_.program.CalledFunction(call);
      if (!MarksOf(callee).has_requirement) continue;
      calls_.push_back(call);
      constrains_values |= MarksOf(callee).needs_graph && !callee.parameters.empty();
    }
    if (calls_.empty()) return;
    std::ranges::sort(calls_);
    MarksOf(function) = {true, constrains_values || !CallsAreUnconditional(function)};
  }

  // Whether each of `calls_` has the control flow with which the function starts.
  bool CallsAreUnconditional(const sem::Function& function) {
    auto call = calls_.begin();
    for (const ast::Stmt* statement : function.node().body->statements) {
      ast::ExprId scanned_to = function.node().expressions.first;
      for (; context_.SpanOf(*call).begin < statement->span.end; scanned_to = *call++) {
        if (IsCompound(*statement) || FollowsGuard(*call, scanned_to, *statement)) return false;
        if (call + 1 == calls_.end()) return true;
      }
      if (!behaviors_.OnlyReachesNext(*statement)) return false;
    }
    return false;
  }

  // Whether `statement` has a left operand of `&&` or `||` from `first` up to `call`.
  bool FollowsGuard(ast::ExprId call, ast::ExprId first, const ast::Stmt& statement) const {
    for (ast::ExprId id = call; id > first;) {
      id = id.previous();
      const ast::Expr& node = context_.expressions[id];
      if (node.span.begin < statement.span.begin) break;
      if (node.guard != ast::Guard::kNone) return true;
    }
    return false;
  }

  const Context& context_;
  Behaviors& behaviors_;
  const DiagnosticFilters& filters_;
  std::span<const BodyFacts> bodies_;
  std::vector<Marks> marks_;        // By DeclId. Empty until some function has a requirement.
  std::vector<ast::ExprId> calls_;  // Those of the function at hand that have requirements.
};

}  // namespace

std::vector<const sem::Function*> SelectFunctions(const Context& context, Behaviors& behaviors,
                                                  const DiagnosticFilters& filters,
                                                  std::span<const BodyFacts> bodies) {
  return Selector(context, behaviors, filters, bodies).Run();
}

}  // namespace sheen::validator::uniformity
