#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "src/ast/expression.h"
#include "src/base/arena.h"
#include "src/sem/constant.h"
#include "src/sem/type.h"

namespace sheen::resolver {

// All of Sheen's arithmetic. An operation that fails gives no Constant, and leaves the reason in
// error(): the resolver reports it, and the folder declines to fold. The caller holds a
// ScopedFloatEnvironment.
class ConstEval {
 public:
  using Constant = sem::Constant;
  using Type = sem::Type;
  using Args = std::span<const Constant>;

  enum class Semantics : uint8_t {
    kConstExpression,
    // What every GPU computes. Integer division by zero, large shifts and the like have defined
    // results. An operation whose result WGSL leaves open, such as an infinity, fails.
    kRuntime,
    // What one GPU could compute: the same, but with IEEE 754's infinities and NaN. Nothing fails.
    kExecution,
  };

  // An operator or a builtin. `args` have the types of the overload's parameters.
  using Operation = Constant(const Type* result, Args args);
  using Evaluator = Operation ConstEval::*;
  // The rules that hold when only some arguments are known; the others are empty Constants. Under
  // kConstExpression, an overload's check must pass before it is evaluated.
  using Parameters = std::span<const Type* const>;
  using Check = bool(Parameters parameters, Args args);
  using PartialCheck = Check ConstEval::*;

  // Results live in `arena`.
  explicit ConstEval(Arena& arena, Semantics semantics = Semantics::kConstExpression);
  ~ConstEval();

  // What failures call the operations that follow. The intrinsic table knows the names.
  void NameOperation(std::string_view name) { operation_name_ = name; }
  // Why the last operation failed, naming its operands and type.
  const std::string& error() const { return error_; }
  // Whether a result has rounded down to the largest f16 since the last call.
  bool TakeExceededF16() { return std::exchange(has_exceeded_f16_, false); }

  // `text` is a token of that kind, with its suffix.
  Constant Literal(ast::LiteralKind kind, std::string_view text);
  // `args` have the types of the parts. None makes the zero value, and one scalar fills a vector.
  Constant Construct(const Type* type, Args args);
  // The same, with `part(i)` for each argument, so that a long list is never held twice.
  template <typename Part>
  Constant Construct(const Type* type, size_t count, Part part) {
    if (count == 0) return Constant::Zero(type);
    std::array<Constant, 16> few;
    const std::span<Constant> args =
        type->has_lanes() ? std::span(few).first(count) : arena_.NewArray<Constant>(count);
    for (size_t i = 0; i < count; ++i) args[i] = part(i);
    return type->has_lanes() ? JoinLanes(type, args) : Constant(type, {.elements = args.data()});
  }
  // An automatic conversion, or that of a constructor such as `i32(e)`, to a type of the same
  // shape.
  Constant Convert(const Type* type, Constant value);

  // Whether `index` can be within a vector, a matrix or an array of this type.
  bool CheckIndex(const Type* type, Constant index);
  Constant Index(Constant base, Constant index);
  Constant Member(Constant base, uint32_t member);
  Constant Swizzle(Constant base, sem::Swizzle swizzle);

  // operators.cc
  Operation Negate, Add, Subtract, Multiply, Divide, Remainder;
  Operation Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual;
  Operation Not, All, Any, Select;
  // maths.cc
  Operation Abs, Sign, Min, Max, Clamp, Saturate, Step, Smoothstep, Mix, Fma;
  Operation Ceil, Floor, Round, Trunc, Fract, Modf, Frexp, Ldexp, QuantizeToF16;
  // transcendental.cc
  Operation Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Degrees, Radians;
  Operation Sinh, Cosh, Tanh, Asinh, Acosh, Atanh;
  Operation Exp, Exp2, Log, Log2, Pow, Sqrt, InverseSqrt;
  // geometry.cc
  Operation Dot, Cross, Length, Distance, Normalize, FaceForward, Reflect, Refract;
  Operation MatrixProduct, Transpose, Determinant;
  // bits.cc
  Operation Complement, And, Or, Xor, ShiftLeft, ShiftRight;
  Operation CountLeadingZeros, CountTrailingZeros, CountOneBits, FirstLeadingBit, FirstTrailingBit;
  Operation ExtractBits, InsertBits, ReverseBits;
  // packing.cc
  Operation Bitcast, PackSnorm, PackUnorm, PackFloat, PackBytes, PackClampedBytes;
  Operation UnpackSnorm, UnpackUnorm, UnpackFloat, UnpackBytes, DotBytes;
  // partial_checks.cc
  Check CheckDivisor, CheckShift;
  Check CheckClamp, CheckSmoothstep, CheckLdexp, CheckBitRange;
  Check CheckOffset, CheckGather, CheckSubgroupLane, CheckQuadLane;

 private:
  friend class Evaluation;
  class Conversions;

  Constant Fail(std::string message) {
    error_ = std::move(message);
    return {};
  }
  Constant FailToFit(std::string_view number, sem::ScalarKind kind);
  bool CheckRange(std::string_view what, Constant value, int64_t low, int64_t high);
  Constant JoinLanes(const Type* type, Args args);
  Constant ConvertLanes(const Type* type, Constant value);
  Constant ConvertElements(const Type* type, Constant value);

  Arena& arena_;
  Semantics semantics_;
  std::string_view operation_name_ = "operation";
  std::string error_;
  bool has_exceeded_f16_ = false;
  std::unique_ptr<Conversions> conversions_;  // Made on first use.
};

}  // namespace sheen::resolver
