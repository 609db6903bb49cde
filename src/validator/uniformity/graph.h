#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "src/base/id.h"
#include "src/base/source.h"
#include "src/sem/declaration.h"

namespace sheen::validator::uniformity {

// The invocations that must agree: those of a subgroup, or all those of a workgroup or a draw.
// What is uniform in the wide scope is uniform in a subgroup too.
enum class Scope : uint8_t { kSubgroup, kWide };

// A value, or the control flow at some point, which may or may not be uniform.
using Node = Id<struct NodeTag>;

// What a node stands for, as far as a diagnostic tells.
struct Step {
  enum class Kind : uint8_t {
    kSilent,
    kCondition,       // Control flow depends on the expression at `span`.
    kAssignment,      // `decl` gets a value.
    kUserResult,      // Of a call to `decl`.
    kPointerWritten,  // A call may write to `decl`.
    // The sources of non-uniformity.
    kInput,          // `decl` is a parameter of an entry point.
    kMutableMemory,  // `decl` is the root identifier.
    kBuiltinResult,  // `span` is the builtin's name.
  };

  Kind kind = Kind::kSilent;
  Span span = {};
  const sem::Decl* decl = nullptr;
};

// The dependencies of one function. A node is uniform if all that it depends on is.
class Graph {
 public:
  // The control flow on entry to the function.
  static constexpr Node kStart{0};
  // What may differ within a subgroup, and what may differ only between subgroups.
  static constexpr Node kNonUniform{1};
  static constexpr Node kSubgroupUniform{2};

  // Leaves only the three nodes above.
  void Reset();

  Node next_node() const { return Node(static_cast<uint32_t>(nodes_.size())); }
  Node AddNode(Step step = {}) {
    nodes_.push_back({.step = step});
    return next_node().previous();
  }
  void AddEdge(Node dependent, Node dependency) {
    const EdgeId edge(static_cast<uint32_t>(edges_.size()));
    edges_.push_back(
        {dependent, dependency, At(dependent).dependencies, At(dependency).dependents});
    At(dependent).dependencies = At(dependency).dependents = edge;
  }
  const Step& StepOf(Node node) const { return nodes_[node.index()].step; }

  // Finds what may be non-uniform, once the graph is complete.
  void Propagate();
  bool MayDiffer(Node node, Scope scope) const { return static_cast<bool>(Cause(node, scope)); }
  // The next node on a shortest path from `node` to a source of non-uniformity.
  Node Cause(Node node, Scope scope) const {
    return nodes_[node.index()].cause[static_cast<int>(scope)];
  }

  // The steps on that path, up to and including the source.
  std::vector<Step> Trace(Node node, Scope scope) const;

  // Follows `node` back for as long as nothing else depends on it, and it mixes just one node with
  // inputs, which are those before `limit`. Collects the inputs, and gives the node where that
  // ends.
  Node PeelInputs(Node node, Node limit, std::vector<Node>& inputs) const;

  // Starts a search, in which each node is visited at most once.
  void StartSearch() { ++search_; }
  // Returns false if the node was visited before.
  bool Visit(Node node) { return std::exchange(At(node).last_search, search_) != search_; }
  // Visits `from` and all that it depends on. The result lasts until the next call.
  const std::vector<Node>& Reach(Node from);

 private:
  using EdgeId = Id<struct EdgeTag>;

  struct NodeData {
    Step step;
    EdgeId dependencies = {};  // Each is the head of a list.
    EdgeId dependents = {};
    Node cause[2] = {};  // By Scope.
    uint32_t last_search = 0;
  };
  struct Edge {
    Node dependent;
    Node dependency;
    EdgeId next_dependency;
    EdgeId next_dependent;
  };

  NodeData& At(Node node) { return nodes_[node.index()]; }
  void Propagate(Scope scope);

  std::vector<NodeData> nodes_;
  std::vector<Edge> edges_;
  std::vector<Node> queue_;
  uint32_t search_ = 0;
};

}  // namespace sheen::validator::uniformity
