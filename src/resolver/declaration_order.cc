#include "src/resolver/declaration_order.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace sheen::resolver {
namespace {

// A depth-first search with a stack of its own, as a chain of declarations can be very long.
class DeclarationOrder {
 public:
  DeclarationOrder(sem::Program& program, diag::List& diagnostics, bool follows_replaced)
      : program_(program),
        diagnostics_(diagnostics),
        follows_replaced_(follows_replaced),
        states_(program.declarations.size()) {}

  // False if it meets a cycle, which a replaced initialiser may have closed.
  bool Run() {
    program_.globals.clear();
    program_.globals.reserve(program_.tree.globals.size());
    for (const ast::Decl* global : program_.tree.globals) {
      if (states_[global->id.index()] == State::kUnseen) Enter(global->id);
      while (!path_.empty()) Step();
    }
    return !has_doubtful_cycle_;
  }

 private:
  enum class State : uint8_t { kUnseen, kOnPath, kOnReportedCycle, kPlaced };

  struct Visit {
    ast::DeclId decl;
    uint32_t uses_followed = 0;
    uint32_t replaced_nodes_followed = 0;
  };

  void Enter(ast::DeclId decl) {
    states_[decl.index()] = State::kOnPath;
    path_.push_back({decl});
  }

  void Step() {
    Visit& visit = path_.back();
    const std::span<const sem::Use> uses = program_.UsesOf(visit.decl);
    while (visit.uses_followed < uses.size()) {
      const ast::DeclId used = uses[visit.uses_followed++].decl;
      if (states_[used.index()] == State::kUnseen) return Enter(used);
      if (states_[used.index()] != State::kPlaced) ReportCycle(used);
    }
    if (follows_replaced_) {
      if (const ast::DeclId named = NextInReplaced(visit)) return Enter(named);
    }
    states_[visit.decl.index()] = State::kPlaced;
    program_.globals.push_back(&program_[visit.decl]);
    path_.pop_back();
  }

  // The next unseen declaration that the initialiser names which a define replaced.
  ast::DeclId NextInReplaced(Visit& visit) const {
    const auto* variable = program_[visit.decl].syntax->TryAs<ast::Variable>();
    if (variable == nullptr || !variable->replaced_initializer) return {};
    const ast::ExprRange nodes = program_.tree.expressions.Subtree(variable->replaced_initializer);
    while (visit.replaced_nodes_followed < nodes.limit.index() - nodes.first.index()) {
      const sem::Expr& node =
          program_[ast::ExprId(nodes.first.index() + visit.replaced_nodes_followed++)];
      if (node.names_declaration() && states_[node.decl().index()] == State::kUnseen) {
        return node.decl();
      }
    }
    return {};
  }

  void ReportCycle(ast::DeclId start) {
    constexpr size_t kMostSteps = 8;
    has_doubtful_cycle_ = follows_replaced_;
    if (has_doubtful_cycle_) return;
    program_.Edit<sem::Decl>(path_.back().decl).has_error = true;
    if (std::exchange(states_[start.index()], State::kOnReportedCycle) != State::kOnPath) return;
    const sem::Decl& first = program_[start];
    diag::Diagnostic& error = diagnostics_.Error(
        "cyclic-declaration"_code, first.syntax->name.span,
        first.syntax->Is<ast::Function>() ? "'$0' is recursive, which WGSL does not allow"
                                          : "'$0' depends on itself",
        first.name());
    if (diagnostics_.full()) return;

    const std::span<const Visit> cycle(std::ranges::find(path_, start, &Visit::decl), path_.end());
    for (const Visit& visit : cycle.first(std::min(cycle.size(), kMostSteps))) {
      const sem::Use& use = program_.UsesOf(visit.decl)[visit.uses_followed - 1];
      error.AddNote(use.span, "'$0' uses '$1' here", program_[visit.decl].name(),
                    program_[use.decl].name());
    }
    if (cycle.size() > kMostSteps) {
      error.AddNote(std::nullopt, "the cycle goes on for $0",
                    CountOf(cycle.size() - kMostSteps, "more step"));
    }
  }

  sem::Program& program_;
  diag::List& diagnostics_;
  const bool follows_replaced_;
  bool has_doubtful_cycle_ = false;
  std::vector<State> states_;  // By DeclId.
  std::vector<Visit> path_;
};

}  // namespace

void OrderDeclarations(sem::Program& program, diag::List& diagnostics) {
  // An initialiser that a define replaced still suggests a type, so what it names goes first,
  // unless that makes a cycle.
  if (!DeclarationOrder(program, diagnostics, /*follows_replaced=*/true).Run()) {
    DeclarationOrder(program, diagnostics, /*follows_replaced=*/false).Run();
  }
}

}  // namespace sheen::resolver
