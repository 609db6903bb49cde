#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "src/base/arena.h"
#include "src/base/id.h"
#include "src/intrinsics/builtin.h"
#include "src/sem/constant.h"
#include "src/sem/expression.h"
#include "src/simplify/op.h"

namespace sheen::simplify {

// A value that depends only on its operands, and has no effects. Its operands have smaller ids, so
// a pass over a graph is a loop.
using ValueId = Id<struct ValueTag>;
using Values = std::span<const ValueId>;

// An operation on values, whether or not a graph holds it.
struct Operation {
  // Of a kSwizzle. One component gives a scalar.
  sem::Swizzle swizzle() const;
  // Of a kMember.
  uint32_t member() const { return detail; }
  // Of a call of a builtin.
  intrinsics::Builtin builtin() const { return static_cast<intrinsics::Builtin>(detail); }

  Op op = Op::kOpaque;
  sem::OverloadId overload = {};  // Of an operator or a builtin.
  uint32_t detail = 0;  // Whatever else tells operations apart: a swizzle, a member or a builtin.
  const sem::Type* type = nullptr;
  Values operands = {};  // In source order. A kIndex has its base, then its index.
};

uint32_t PackSwizzle(sem::Swizzle swizzle);

struct Node : Operation {
  // Empty unless this is a kConstant.
  sem::Constant constant() const {
    return op == Op::kConstant ? sem::Constant(type, data) : sem::Constant();
  }

  // The value of a constant scalar, or of a constant vector whose lanes are all the same.
  std::optional<sem::Scalar> splat() const;

  sem::Constant::Data data{};
  // A hash of the opaque values that this one depends on. Values that share none of these bits
  // have no input in common.
  uint64_t inputs = 0;
  // The first node that differs from this one at most in the order of operands, as `b > a` does
  // from `a < b`.
  ValueId canonical;
  uint32_t hash = 0;
};

// Values, each stored once. It neither evaluates nor simplifies: see Simplifier.
class Graph {
 public:
  // The parts of constants that the graph makes live in `arena`, as do lists of operands.
  explicit Graph(Arena& arena);

  // Forgets every value, and keeps the memory.
  void Clear();

  // The reference lasts until the next value is added. A node's operands last as the arena does.
  const Node& operator[](ValueId id) const { return nodes_[id.index()]; }
  uint32_t size() const { return static_cast<uint32_t>(nodes_.size()); }
  bool AreSame(ValueId a, ValueId b) const { return (*this)[a].canonical == (*this)[b].canonical; }
  // Whether the result or an operand is a matrix, which makes `*` neither lanewise nor swappable.
  bool InvolvesMatrix(const Operation& operation) const;

  // The parts of `value` outlive the graph.
  ValueId AddConstant(sem::Constant value);
  // `scalar` in every lane of a scalar or a vector.
  ValueId AddSplat(const sem::Type* type, sem::Scalar scalar);
  // A value that is distinct from every other.
  ValueId AddOpaque(const sem::Type* type);
  // Copies the operands if the operation is new.
  ValueId Add(const Operation& operation);
  // No id unless the graph holds the operation, with its operands in any order that means the same.
  ValueId Find(const Operation& operation) const;

  // One component of a vector, found through constants, constructors and swizzles where it can
  // be. A scalar gives itself, as a splat would.
  ValueId AddLane(ValueId vector, uint32_t lane);

  // Where a component of a vector comes from: a scalar, or a lane of another vector.
  struct LaneSource {
    ValueId value;
    uint32_t lane;
  };
  LaneSource TraceLane(ValueId vector, uint32_t lane) const;
  // No id unless the graph holds the swizzle that selects this lane of a vector.
  ValueId FindLane(LaneSource source) const;

 private:
  // Where a node is in the table, or would go.
  struct Place {
    uint32_t slot;
    ValueId equivalent;
  };

  uint32_t Hash(const Operation& operation) const;
  bool AreEquivalent(const Operation& a, const Operation& b) const;
  Place Locate(const Operation& operation, uint32_t hash) const;
  ValueId Insert(Node node, uint32_t slot);
  void Grow();

  Arena& arena_;
  std::vector<Node> nodes_;
  std::vector<ValueId> slots_;  // An open-addressed table; its size is a power of two.
  uint32_t opaque_count_ = 0;
};

}  // namespace sheen::simplify
