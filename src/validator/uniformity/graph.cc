#include "src/validator/uniformity/graph.h"

namespace sheen::validator::uniformity {

void Graph::Reset() {
  constexpr size_t kTypicalSize = 64;
  nodes_.reserve(kTypicalSize);
  edges_.reserve(2 * kTypicalSize);
  queue_.reserve(kTypicalSize);
  nodes_.assign(kSubgroupUniform.index() + 1, {});
  edges_.clear();
}

void Graph::Propagate() {
  Propagate(Scope::kSubgroup);
  Propagate(Scope::kWide);
}

void Graph::Propagate(Scope scope) {
  const auto cause_of = [&](Node node) -> Node& { return At(node).cause[static_cast<int>(scope)]; };
  queue_ = {kNonUniform};
  if (scope == Scope::kWide) queue_.push_back(kSubgroupUniform);
  for (Node source : queue_) cause_of(source) = source;

  for (size_t i = 0; i < queue_.size(); ++i) {
    for (EdgeId id = At(queue_[i]).dependents; id; id = edges_[id.index()].next_dependent) {
      const Node dependent = edges_[id.index()].dependent;
      if (cause_of(dependent)) continue;
      cause_of(dependent) = queue_[i];
      queue_.push_back(dependent);
    }
  }
}

std::vector<Step> Graph::Trace(Node node, Scope scope) const {
  std::vector<Step> steps;
  for (; Cause(node, scope) != node; node = Cause(node, scope)) {
    if (StepOf(node).kind != Step::Kind::kSilent) steps.push_back(StepOf(node));
  }
  return steps;
}

Node Graph::PeelInputs(Node node, Node limit, std::vector<Node>& inputs) const {
  while (node >= limit) {
    const EdgeId dependents = nodes_[node.index()].dependents;
    if (dependents && edges_[dependents.index()].next_dependent) return node;
    Node next;
    for (EdgeId id = nodes_[node.index()].dependencies; id;
         id = edges_[id.index()].next_dependency) {
      const Node dependency = edges_[id.index()].dependency;
      if (dependency < limit) {
        inputs.push_back(dependency);
      } else if (dependency >= node || (next && next != dependency)) {
        return node;
      } else {
        next = dependency;
      }
    }
    if (!next) return {};
    node = next;
  }
  inputs.push_back(node);
  return {};
}

const std::vector<Node>& Graph::Reach(Node from) {
  const auto visit = [&](Node node) {
    if (Visit(node)) queue_.push_back(node);
  };
  queue_.clear();
  visit(from);
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
  for (size_t i = 0; i < queue_.size(); ++i) {
    for (EdgeId id = At(queue_[i]).dependencies; id; id = edges_[id.index()].next_dependency) {
      visit(edges_[id.index()].dependency);
    }
  }
  return queue_;
}

}  // namespace sheen::validator::uniformity
