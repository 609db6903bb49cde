#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "src/ast/expression.h"
#include "src/base/arena.h"
#include "src/sem/constant.h"
#include "src/sem/type.h"

namespace sheen::resolver {

// All of Sheen's arithmetic. An operation that fails gives no Constant, and leaves the reason in
// error(): the resolver reports it, and the folder declines to fold.
class ConstEval {
 public:
  using Constant = sem::Constant;
  using Type = sem::Type;
  using Args = std::span<const Constant>;

  // At run time, division by zero, large shifts and the like have defined results. A result that
  // is not defined there, such as an infinity, fails under both.
  enum class Semantics : uint8_t { kConstExpression, kRuntime };

  // An operator or a builtin. `args` have the types of the overload's parameters.
  using Evaluator = Constant (ConstEval::*)(const Type* result, Args args);
  // The rules that hold when only some arguments are known; the others are empty Constants.
  using PartialCheck = bool (ConstEval::*)(std::span<const Type* const> parameters, Args args);

  // Results live in `arena`.
  explicit ConstEval(Arena& arena, Semantics semantics = Semantics::kConstExpression);

  // Why the last operation failed, naming its operands and type.
  const std::string& error() const { return error_; }

  // `text` is a token of that kind, with its suffix.
  Constant Literal(ast::LiteralKind kind, std::string_view text);
  // `args` have the types of the parts. None makes the zero value, and one scalar fills a vector.
  Constant Construct(const Type* type, Args args);
  // An automatic conversion, or that of a constructor such as `i32(e)`, to a type of the same
  // shape.
  Constant Convert(const Type* type, Constant value);

  // Whether `index` can be within a vector, a matrix or an array of this type.
  bool CheckIndex(const Type* type, Constant index);
  Constant Index(Constant base, Constant index);
  Constant Member(Constant base, uint32_t member);
  Constant Swizzle(Constant base, sem::Swizzle swizzle);

 private:
  Arena& arena_;
  Semantics semantics_;
  std::string error_;
};

}  // namespace sheen::resolver
