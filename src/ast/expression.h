#pragma once

#include <cstdint>
#include <span>

#include "src/ast/operator.h"
#include "src/base/flat_vector.h"
#include "src/base/id.h"
#include "src/base/source.h"
#include "src/base/symbols.h"

namespace sheen::ast {

using ExprId = Id<struct ExprTag>;
using ExprRange = IdRange<ExprId>;

// Types are expressions too: `array<f32, 4>` is a templated name, and so is a call's callee.
enum class ExprKind : uint8_t {
  kLiteral,
  kName,
  kTemplatedName,
  kParenthesized,
  kUnary,
  kBinary,
  kIndex,
  kMember,
  kCall,
  kError,  // Text that could not be read. It has no operands.
};

constexpr bool IsName(ExprKind kind) {
  return kind == ExprKind::kName || kind == ExprKind::kTemplatedName;
}
// A literal or a name without a template list.
constexpr bool IsSingleToken(ExprKind kind) {
  return kind == ExprKind::kLiteral || kind == ExprKind::kName;
}

// The type that a literal's form and suffix give it. Its value is read from its span.
enum class LiteralKind : uint8_t { kBool, kAbstractInt, kAbstractFloat, kI32, kU32, kF32, kF16 };

// Marks the left operand of `&&` or `||`, which a pass in post-order meets before the operator.
enum class Guard : uint8_t { kNone, kAnd, kOr };

struct Expr {
  Operator op() const { return static_cast<Operator>(detail); }
  LiteralKind literal_kind() const { return static_cast<LiteralKind>(detail); }
  // Of a kMember: `e.name()`, which is never valid. What it should be depends on the type of `e`.
  bool is_method_call() const { return detail != 0; }

  ExprKind kind = ExprKind::kLiteral;
  uint8_t detail = 0;  // An Operator, a LiteralKind or a flag.
  Guard guard = Guard::kNone;
  uint8_t template_depth = 0;  // How many template lists enclose this node.
  uint32_t payload = 0;        // A symbol, a left operand, or the position of a list.
  ExprId first;                // The first node of this subtree.
  Span span;
};
static_assert(sizeof(Expr) == 20);

// Every expression of a tree, in post-order: a node follows its operands, which are in evaluation
// order. A subtree is a range of ids, so a pass over one is a loop, however deep it is.
class Expressions {
 public:
  const Expr& operator[](ExprId id) const { return nodes_[id.index()]; }
  uint32_t size() const { return size_; }
  ExprRange Subtree(ExprId root) const { return {(*this)[root].first, root.next()}; }

  // Of a kName, a kTemplatedName or a kMember.
  Symbol name(ExprId id) const {
    const Expr& node = (*this)[id];
    return Symbol(node.kind == ExprKind::kTemplatedName ? Head(id).index() : node.payload);
  }
  // Of a kName, which has none, or a kTemplatedName.
  std::span<const ExprId> template_arguments(ExprId id) const {
    return (*this)[id].kind == ExprKind::kTemplatedName ? Tail(id) : std::span<const ExprId>();
  }
  // Of a kParenthesized, a kUnary or a kMember.
  static ExprId operand(ExprId id) { return id.previous(); }
  // Of a kBinary, or of a kIndex, which is `left[right]`.
  ExprId left(ExprId id) const { return ExprId((*this)[id].payload); }
  static ExprId right(ExprId id) { return id.previous(); }
  // Of a kCall.
  ExprId callee(ExprId id) const { return Head(id); }
  std::span<const ExprId> arguments(ExprId id) const { return Tail(id); }

  ExprId WithoutParentheses(ExprId id) const {
    while ((*this)[id].kind == ExprKind::kParenthesized) id = operand(id);
    return id;
  }

  // For the parser.
  void Reserve(size_t count) {
    nodes_.reserve(count);
    lists_.reserve(count);
  }
  ExprId next_id() const { return ExprId(size_); }
  [[gnu::always_inline]] ExprId Add(Expr node) {
    nodes_.push_back(node);
    return ExprId(size_++);
  }
  // Forgets `first` and every later node.
  void DropFrom(ExprId first) {
    size_ = first.index();
    nodes_.truncate(size_);
  }
  void SetGuard(ExprId id, Guard guard) { nodes_[id.index()].guard = guard; }
  // Returns the payload of a node that has a `head`, its symbol or callee, and a list.
  uint32_t AddList(uint32_t head, std::span<const ExprId> tail) {
    const auto position = static_cast<uint32_t>(lists_.size());
    lists_.push_back(ExprId(head));
    lists_.push_back(ExprId(static_cast<uint32_t>(tail.size())));
    for (ExprId item : tail) lists_.push_back(item);
    return position;
  }

 private:
  ExprId Head(ExprId id) const { return lists_[(*this)[id].payload]; }
  std::span<const ExprId> Tail(ExprId id) const {
    const ExprId* list = &lists_[(*this)[id].payload];
    return {list + 2, list[1].index()};
  }

  FlatVector<Expr> nodes_;
  uint32_t size_ = 0;         // Of `nodes_`, which would need a division to tell.
  FlatVector<ExprId> lists_;  // Each list is its head, its length, then its items.
};

}  // namespace sheen::ast
