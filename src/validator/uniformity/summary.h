#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "src/ast/expression.h"
#include "src/base/diagnostics.h"
#include "src/validator/uniformity/graph.h"

namespace sheen::validator::uniformity {

// A function's graph starts with its inputs: Graph::kStart and, for each parameter, its value and
// the memory that it points to. A summary speaks of these, and each call puts its own in for them.
inline constexpr uint32_t kFirstParameterNode = Graph::kSubgroupUniform.index() + 1;
constexpr Node ValueNode(size_t parameter) {
  return Node(kFirstParameterNode + 2 * static_cast<uint32_t>(parameter));
}
constexpr Node ContentsNode(size_t parameter) { return ValueNode(parameter).next(); }
constexpr uint32_t ParameterOf(Node input) { return (input.index() - kFirstParameterNode) / 2; }

// A node that must be uniform, for the sake of a call.
struct Requirement {
  Node node;
  Scope scope;
  diag::Severity severity;
  ast::ExprId call;
  std::optional<uint32_t> argument;  // None for the control flow at the call.
  const Requirement* in_callee;      // Null if the callee is a builtin.
};

// What decides whether an outcome of a function is uniform.
struct Dependence {
  Node source = {};  // Graph::kNonUniform, Graph::kSubgroupUniform or none.
  Step origin = {};  // Where `source` comes in.
  std::span<const Node> parameter_inputs = {};
  std::optional<uint32_t> shared = {};  // A further dependence, in Summary::shared.
};

// All that callers need to know of a function: the specification's tags.
struct Summary {
  std::span<const Requirement> requirements;  // Their nodes are inputs.
  Dependence result;
  // By parameter: what a `ptr<function>` points to on return. Empty if there is no such parameter.
  std::span<const Dependence> contents;
  // When many pointers are given one value, its inputs are listed once and not for each.
  std::span<const Dependence> shared;
};

// Whether the analysis follows the value in the memory that `root` names.
inline bool IsTracked(const sem::Variable& root) {
  return root.space == sem::AddressSpace::kFunction && !root.at_module_scope();
}
inline bool IsTrackedPointer(const sem::Variable* parameter) {
  return parameter->type->is_pointer() && IsTracked(*parameter);
}

}  // namespace sheen::validator::uniformity
