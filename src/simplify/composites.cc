#include "src/simplify/composites.h"

#include <algorithm>
#include <array>

#include "src/simplify/operations.h"

namespace sheen::simplify {
namespace {

bool IsIdentity(sem::Swizzle swizzle, const sem::Type* vector) {
  for (uint32_t i = 0; i < swizzle.count; ++i) {
    if (swizzle.components[i] != i) return false;
  }
  return swizzle.count == vector->rows;
}

ValueId AddSwizzle(Graph& graph, ValueId vector, sem::Swizzle swizzle) {
  if (IsIdentity(swizzle, graph[vector].type)) return vector;
  return graph.Add(SwizzleOperation(graph, vector, swizzle));
}

ValueId SimplifySwizzle(Graph& graph, ValueId vector, sem::Swizzle swizzle) {
  if (IsIdentity(swizzle, graph[vector].type)) return vector;
  if (graph[vector].op != Op::kSwizzle && graph[vector].op != Op::kConstruct) return {};
  if (swizzle.count == 1) return graph.AddLane(vector, swizzle.components[0]);
  ValueId source;
  for (uint32_t i = 0; i < swizzle.count; ++i) {
    const Graph::LaneSource lane = graph.TraceLane(vector, swizzle.components[i]);
    if (source && source != lane.value) return {};
    source = lane.value;
    swizzle.components[i] = static_cast<uint8_t>(lane.lane);
  }
  const bool is_vector = graph[source].type->is_vector() && graph[source].op != Op::kConstant;
  return is_vector ? AddSwizzle(graph, source, swizzle) : ValueId();
}

// `vec3(v.z, v.xy)` is `v.zxy`.
ValueId SimplifyVector(Graph& graph, Values parts) {
  if (parts.size() < 2) return {};
  ValueId source;
  sem::Swizzle whole = {};
  for (const ValueId part : parts) {
    const Node& node = graph[part];
    if (node.op != Op::kSwizzle || (source && source != node.operands[0])) return {};
    source = node.operands[0];
    const sem::Swizzle swizzle = node.swizzle();
    std::copy_n(swizzle.components, swizzle.count, whole.components + whole.count);
    whole.count += swizzle.count;
  }
  return AddSwizzle(graph, source, whole);
}

// No id unless `whole` is a constant, or a constructor that lists its parts.
ValueId ListedPart(Graph& graph, ValueId whole, uint32_t position) {
  const Node& node = graph[whole];
  if (node.op == Op::kConstant) return graph.AddConstant(node.constant().element(position));
  if (node.op != Op::kConstruct) return {};
  if (node.type->is_vector()) return graph.AddLane(whole, position);
  return node.operands.size() == node.type->count ? node.operands[position] : ValueId();
}

ValueId SimplifyIndex(Graph& graph, ValueId base, ValueId index) {
  if (graph[index].op != Op::kConstant) return {};
  const int64_t position = graph[index].data.scalar.as_int();
  const Node& node = graph[base];
  if (position < 0 || position >= node.type->count) return {};
  if (node.type->is_vector()) return graph.AddLane(base, static_cast<uint32_t>(position));
  return ListedPart(graph, base, static_cast<uint32_t>(position));
}

// Between i32 and u32, a conversion keeps the bits, as any bitcast does.
bool KeepsBits(const Graph& graph, const Operation& operation) {
  if (operation.op == Op::kBitcast) return true;
  return operation.op == Op::kConvert && sem::IsInteger(operation.type->scalar) &&
         sem::IsInteger(graph[operation.operands[0]].type->scalar);
}

ValueId SimplifyCast(const Graph& graph, const Operation& operation) {
  const Node& inner = graph[operation.operands[0]];
  if (inner.type == operation.type) return operation.operands[0];
  if (!KeepsBits(graph, operation) || !KeepsBits(graph, inner)) return {};
  return graph[inner.operands[0]].type == operation.type ? inner.operands[0] : ValueId();
}

}  // namespace

ValueId CommonParts(Graph& graph, ValueId a, ValueId b) {
  if (a == b) return a;
  const sem::Type* type = graph[a].type;
  if (type->count > kMostParts) return graph.AddOpaque(type);
  std::array<ValueId, kMostParts> parts;
  bool has_common_part = false;
  for (uint32_t i = 0; i < type->count; ++i) {
    const ValueId of_a = ListedPart(graph, a, i);
    const ValueId of_b = ListedPart(graph, b, i);
    if (!of_a || !of_b) return graph.AddOpaque(type);
    parts[i] = of_a == of_b ? of_a : graph.AddOpaque(graph[of_a].type);
    has_common_part |= of_a == of_b;
  }
  if (!has_common_part) return graph.AddOpaque(type);
  return graph.Add({.op = Op::kConstruct, .type = type, .operands = {parts.data(), type->count}});
}

ValueId SimplifyComposite(Graph& graph, const Operation& operation) {
  const Values operands = operation.operands;
  const Node& first = graph[operands[0]];
  switch (operation.op) {
    case Op::kConstruct:
      if (first.type == operation.type) return operands[0];
      return operation.type->is_vector() ? SimplifyVector(graph, operands) : ValueId();
    case Op::kSwizzle:
      return SimplifySwizzle(graph, operands[0], operation.swizzle());
    case Op::kMember:
      return ListedPart(graph, operands[0], operation.member());
    case Op::kIndex:
      return SimplifyIndex(graph, operands[0], operands[1]);
    case Op::kConvert:
    case Op::kBitcast:
      return SimplifyCast(graph, operation);
    case Op::kAll:
    case Op::kAny:
      if (first.type->is_scalar()) return operands[0];
      return first.op == Op::kConstruct && first.operands.size() == 1 ? first.operands[0]
                                                                      : ValueId();
    default:
      return {};
  }
}

}  // namespace sheen::simplify
