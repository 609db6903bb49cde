#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "src/ast/operator.h"
#include "src/base/arena.h"
#include "src/sem/constant.h"
#include "src/sem/expression.h"
#include "src/simplify/composites.h"
#include "src/simplify/facts/facts.h"
#include "src/simplify/facts/orders.h"
#include "src/simplify/graph.h"

namespace sheen::simplify {

// `value` has the operation's type, and equals it wherever the current assumptions hold. A caller
// that cannot write `value` down may keep the operation as it was, and still use `value` for it.
struct Result {
  ValueId value;
  bool is_simpler = false;  // Otherwise `value` is the operation as it was given.
};

// Builds the pure values of one function, as simply as constants, facts and rules allow. The work
// for each call is bounded, however large the graph is.
//
// Arithmetic has its run-time meaning, so `x / 0` is `x` and `x << 33` is `x << 1`. A result never
// depends on a value that the operands do not, but it may drop some: effects are the caller's to
// keep. So is checking that constant operands are valid in source, as an index out of range or a
// divisor with one zero lane is not.
class Simplifier {
 public:
  // How much work one question about facts may take.
  enum class Effort : uint8_t { kFolding, kProving };

  // The constants that it makes live in `arena`, and so outlast Reset.
  explicit Simplifier(Arena& arena, Effort effort = Effort::kFolding);
  ~Simplifier();

  // Starts another function: forgets all values and assumptions, and keeps the memory. With
  // `finite_math`, no float is taken to be NaN or infinite.
  void Reset(bool finite_math);

  const Graph& graph() const { return graph_; }
  // The reference lasts until the next call of a function that is not const.
  const Node& operator[](ValueId id) const { return graph_[id]; }

  // Leaves.

  // Of any type. The parts of `value` outlive the graph.
  ValueId Constant(sem::Constant value) { return graph_.AddConstant(value); }
  // `scalar` in every lane of a scalar or a vector.
  ValueId Splat(const sem::Type* type, sem::Scalar scalar) { return graph_.AddSplat(type, scalar); }
  // A new value of any type, of which nothing is known but `facts`: a parameter, a load, a call or
  // an override. The facts hold wherever the value is used, and no Pop ends them. If they allow
  // one constant only, the value is still opaque, and Refine gives the constant.
  ValueId Opaque(const sem::Type* type) { return graph_.AddOpaque(type); }
  ValueId Opaque(const sem::Type* type, const Facts& facts);
  // A vector that has facts for each component, such as `local_invocation_id`.
  ValueId OpaqueVector(const sem::Type* type, std::span<const Facts> lanes);

  // Operations. Operands have the types of the parameters, after automatic conversion.

  // Any operator but unary `&` and `*`. The right operand of `&&` or `||` may be one that was built
  // under the assumption that it is reached.
  Result Operator(ast::Operator op, sem::OverloadId overload, const sem::Type* type,
                  Values operands);
  // Looks the overload up, as `+=` and `++` need. There must be one.
  Result Operator(ast::Operator op, Values operands);
  // A @const builtin.
  Result Call(sem::OverloadId overload, const sem::Type* type, Values arguments);
  // Any value constructor: `T()`, a splat, a list of parts, or a conversion such as `f32(i)`.
  Result Construct(const sem::Type* type, Values arguments);
  // `v.x` too.
  Result Swizzle(ValueId vector, sem::Swizzle swizzle);
  Result Member(ValueId structure, uint32_t member);
  // `base` is a vector, a matrix or an array.
  Result Index(ValueId base, ValueId index);
  // Any of the above, such as a node of another graph with new operands.
  Result Apply(const Operation& operation);

  // What holds of a composite that is `a` or `b`, whatever is assumed.
  ValueId CommonParts(ValueId a, ValueId b) { return simplify::CommonParts(graph_, a, b); }

  // Assumptions. They narrow FactsOf and what is built meanwhile, and leave no trace in the graph.

  // Pop forgets what was assumed since the matching Push.
  void Push();
  void Pop();
  // Takes a scalar bool to be `truth` until the current scope ends. Returns false if it cannot be,
  // which makes the rest of the scope unreachable; the other functions then still work.
  bool Assume(ValueId condition, bool truth);
  // Takes `facts` to hold of `value` likewise, as in a `switch` case or after a merge.
  bool Assume(ValueId value, const Facts& facts);

  // Questions, under the current assumptions.

  bool has_assumptions() const;

  Facts FactsOf(ValueId value);
  // The constant that `value` must be here, or else `value`. Ask at each use of a name.
  ValueId Refine(ValueId value);
  // How each lane of `a` can compare to the same lane of `b`.
  Orders Compare(ValueId a, ValueId b);
  // The truth of a scalar bool, if it is known.
  std::optional<bool> Decide(ValueId condition);

 private:
  class Impl;

  // No id unless the operands are constants, and ConstEval has a result.
  ValueId Evaluated(const Operation& operation);
  // `value` itself if no rule applies.
  ValueId Rewritten(ValueId value);

  Graph graph_;
  std::unique_ptr<Impl> impl_;
};

}  // namespace sheen::simplify
