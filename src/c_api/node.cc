#include "src/c_api/handles.h"

namespace sheen::c_api {
namespace {

static_assert(Mirrors(SHEEN_DECLARATION_CONST_ASSERT, DeclarationKind::kConstAssert,
                      SHEEN_DECLARATION_CONST));
static_assert(Mirrors(SHEEN_STATEMENT_CONST_ASSERT, StatementKind::kConstAssert,
                      SHEEN_STATEMENT_BLOCK));
static_assert(Mirrors(SHEEN_EXPRESSION_CALL, ExpressionKind::kCall, SHEEN_EXPRESSION_LITERAL));
static_assert(Mirrors(SHEEN_EVALUATION_RUNTIME, EvaluationStage::kRuntime,
                      SHEEN_EVALUATION_CONSTANT));

// The C enumerator that is as far after `first` as `cpp` is from the start of its enumeration.
template <typename C, typename Cpp>
C CountFrom(C first, Cpp cpp) {
  return static_cast<C>(first + static_cast<int>(cpp));
}

sheen_node_info InfoOfNamed(sheen_node_kind first_kind, const auto& node) {
  const std::optional<EvaluationStage> stage = node.stage();
  return {CountFrom(first_kind, node.kind()),
          stage ? CountFrom(SHEEN_EVALUATION_CONSTANT, *stage) : SHEEN_EVALUATION_NONE,
          ToC(node.name()), ToC(node.location())};
}
sheen_node_info InfoOf(const Declaration& node) {
  return InfoOfNamed(SHEEN_DECLARATION_CONST, node);
}
sheen_node_info InfoOf(const Expression& node) {
  return InfoOfNamed(SHEEN_EXPRESSION_LITERAL, node);
}
sheen_node_info InfoOf(const Statement& node) {
  return {CountFrom(SHEEN_STATEMENT_BLOCK, node.kind()), SHEEN_EVALUATION_NONE, ToC(""),
          ToC(node.location())};
}

// Each group is a vector or an optional.
template <typename... Groups>
std::vector<sheen_node> JoinNodes(const Groups&... groups) {
  std::vector<sheen_node> nodes;
  const auto add = [&](const auto& group) {
    if constexpr (requires { group.has_value(); }) {
      if (group) nodes.push_back({*group});
    } else {
      for (const auto& node : group) nodes.push_back({node});
    }
  };
  (add(groups), ...);
  return nodes;
}
std::vector<sheen_node> ChildrenOf(const Declaration& node) {
  return JoinNodes(node.initializer(), node.parameters(), node.body());
}
std::vector<sheen_node> ChildrenOf(const Statement& node) {
  return JoinNodes(node.declaration(), node.expressions(), node.children());
}
std::vector<sheen_node> ChildrenOf(const Expression& node) { return JoinNodes(node.operands()); }

// Asks a question that declarations and expressions answer, and statements do not.
template <typename Handle>
sheen_status GiveProperty(const sheen_node* node, const auto& ask, Handle** result) {
  if (IsMisused(result, node)) return SHEEN_NULL_ARGUMENT;
  if (const auto* declaration = std::get_if<Declaration>(&node->held)) {
    return GiveOr(SHEEN_NOT_FOUND, ask(*declaration), result);
  }
  const auto* expression = std::get_if<Expression>(&node->held);
  return expression != nullptr ? GiveOr(SHEEN_NOT_FOUND, ask(*expression), result)
                               : SHEEN_NOT_FOUND;
}

}  // namespace

SHEEN_EXPORT_C sheen_status sheen_node_get_info(const sheen_node* node, sheen_node_info* info) {
  if (IsMisused(info, node)) return SHEEN_NULL_ARGUMENT;
  *info = std::visit([](const auto& held) { return InfoOf(held); }, node->held);
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_node_type(const sheen_node* node, sheen_type** type) {
  return GiveProperty(node, [](const auto& held) { return held.type(); }, type);
}

SHEEN_EXPORT_C sheen_status sheen_node_value(const sheen_node* node, sheen_value** value) {
  return GiveProperty(node, [](const auto& held) { return held.value(); }, value);
}

SHEEN_EXPORT_C sheen_status sheen_node_declaration(const sheen_node* node,
                                                   sheen_node** declaration) {
  if (IsMisused(declaration, node)) return SHEEN_NULL_ARGUMENT;
  const auto* expression = std::get_if<Expression>(&node->held);
  if (expression == nullptr) return SHEEN_NOT_FOUND;
  return GiveOr(SHEEN_NOT_FOUND, expression->declaration(), declaration);
}

SHEEN_EXPORT_C sheen_status sheen_node_children(const sheen_node* node, sheen_nodes** children) {
  if (IsMisused(children, node)) return SHEEN_NULL_ARGUMENT;
  return Give(std::visit([](const auto& held) { return ChildrenOf(held); }, node->held), children);
}

SHEEN_EXPORT_C size_t sheen_nodes_count(const sheen_nodes* nodes) {
  return nodes != nullptr ? nodes->held.size() : 0;
}

SHEEN_EXPORT_C sheen_status sheen_nodes_get(const sheen_nodes* nodes, size_t index,
                                            sheen_node** node) {
  if (IsMisused(node, nodes)) return SHEEN_NULL_ARGUMENT;
  return index < nodes->held.size() ? Give(nodes->held[index], node) : SHEEN_OUT_OF_RANGE;
}

}  // namespace sheen::c_api
