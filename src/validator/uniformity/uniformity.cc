// Solves each function's graph, and sums it up for its callers (#uniformity-function).
#include "src/validator/uniformity/uniformity.h"

#include <algorithm>
#include <vector>

#include "src/base/arena.h"
#include "src/base/limits.h"
#include "src/validator/uniformity/failures.h"
#include "src/validator/uniformity/selection.h"
#include "src/validator/uniformity/statements.h"

namespace sheen::validator::uniformity {
namespace {

using diag::Severity;

class Solver {
 public:
  Solver(const Context& context, Behaviors& behaviors, const DiagnosticFilters& filters)
      : state_(context, filters), graph_(state_.graph), statements_(state_, behaviors) {}

  void Solve(const sem::Function& function) {
    const Node result = statements_.Build(function);
    graph_.Propagate();
    limit_of_inputs_ = ValueNode(function.parameters.size());

    // The gravest requirement on a node is the one that counts, so it goes first.
    passed_on_.clear();
    for (Scope scope : {Scope::kWide, Scope::kSubgroup}) {
      graph_.StartSearch();
      for (Severity severity : {Severity::kError, Severity::kWarning, Severity::kInfo}) {
        for (const Requirement& requirement : state_.requirements) {
          if (requirement.scope == scope && requirement.severity == severity) Meet(requirement);
        }
      }
    }
    if (!function.stage) state_.summaries[function.id().index()] = Summarize(function, result);
  }

 private:
  // Reports `requirement`, or passes it on to the inputs that it depends on.
  void Meet(const Requirement& requirement) {
    if (graph_.MayDiffer(requirement.node, requirement.scope)) {
      // Calls under the same control flow share one mistake, as does an argument of such a call.
      const bool is_new = graph_.Visit(requirement.node) && requirement.call != last_failed_call_;
      last_failed_call_ = requirement.call;
      uint32_t& count = requirement.severity == Severity::kError ? error_count_ : other_count_;
      if (is_new && ++count <= limits::kDiagnostics + 1) ReportFailure(state_, requirement);
      return;
    }
    for (Node node : graph_.Reach(requirement.node)) {
      if (node != Graph::kStart && !IsParameterInput(node)) continue;
      passed_on_.emplace_back(requirement).node = node;
    }
  }

  bool IsParameterInput(Node node) const { return ValueNode(0) <= node && node < limit_of_inputs_; }

  const Summary* Summarize(const sem::Function& function, Node result) {
    auto* summary = arena_.New<Summary>();
    summary->requirements = arena_.Copy<Requirement>(passed_on_);
    summary->result = DependenceOf(result);
    if (std::ranges::none_of(function.parameters, IsTrackedPointer)) return summary;

    shared_.clear();
    shared_by_node_.assign(graph_.next_node().index(), std::nullopt);
    const auto contents = arena_.NewArray<Dependence>(function.parameters.size());
    for (size_t i = 0; i < contents.size(); ++i) {
      const sem::Variable* parameter = function.parameters[i];
      if (IsTrackedPointer(parameter))
        contents[i] = SharingDependenceOf(state_.locals.Get(parameter->id()));
    }
    summary->contents = contents;
    summary->shared = arena_.Copy<Dependence>(shared_);
    return summary;
  }

  Dependence SharingDependenceOf(Node node) {
    if (graph_.MayDiffer(node, Scope::kWide)) return DependenceOf(node);
    inputs_.clear();
    const Node rest = graph_.PeelInputs(node, limit_of_inputs_, inputs_);
    std::ranges::sort(inputs_);
    inputs_.erase(std::unique(inputs_.begin(), inputs_.end()), inputs_.end());
    const std::span<const Node> own_inputs = arena_.Copy<Node>(inputs_);
    if (!rest) return {.parameter_inputs = own_inputs};
    std::optional<uint32_t>& position = shared_by_node_[rest.index()];
    if (!position) {
      position = shared_.size();
      shared_.push_back(DependenceOf(rest));
    }
    return {.parameter_inputs = own_inputs, .shared = position};
  }

  Dependence DependenceOf(Node node) {
    Dependence dependence;
    if (graph_.MayDiffer(node, Scope::kSubgroup)) {
      return {Graph::kNonUniform, graph_.Trace(node, Scope::kSubgroup).back()};
    }
    if (graph_.MayDiffer(node, Scope::kWide)) {
      dependence = {Graph::kSubgroupUniform, graph_.Trace(node, Scope::kWide).back()};
    }
    inputs_.clear();
    graph_.StartSearch();
    for (Node reached : graph_.Reach(node)) {
      if (IsParameterInput(reached)) inputs_.push_back(reached);
    }
    dependence.parameter_inputs = arena_.Copy<Node>(inputs_);
    return dependence;
  }

  State state_;
  Graph& graph_;
  StatementAnalysis statements_;
  Arena arena_;  // Holds the summaries.
  Node limit_of_inputs_;
  std::vector<Requirement> passed_on_;
  std::vector<Node> inputs_;
  std::vector<Dependence> shared_;
  std::vector<std::optional<uint32_t>> shared_by_node_;
  ast::ExprId last_failed_call_;
  // Of failures. Past the limit on diagnostics, tracing them would be wasted.
  uint32_t error_count_ = 0;
  uint32_t other_count_ = 0;
};

}  // namespace

void Check(const Context& context, Behaviors& behaviors, const DiagnosticFilters& filters,
           std::span<const BodyFacts> bodies) {
  const std::vector<const sem::Function*> functions =
      SelectFunctions(context, behaviors, filters, bodies);
  if (functions.empty()) return;
  Solver solver(context, behaviors, filters);
  for (const sem::Function* function : functions) solver.Solve(*function);
}

}  // namespace sheen::validator::uniformity
