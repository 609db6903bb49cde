// The operators and builtins that compute a value from values.

#include <array>

#include "src/spirv/lowerings.h"

namespace sheen::spirv::lowerings {
namespace {

// The operation, on the arguments with each scalar made a vector of that width.
Value OnWidened(const Call& call, uint32_t width) {
  std::array<Word, 3> operands = {};
  for (size_t i = 0; i < call.arguments.size(); ++i) operands[i] = call.code.Widen(call[i], width);
  return call.code.Apply(call.operation, call.type,
                         std::span(operands.data(), call.arguments.size()));
}

Value IntegerDot(Code& code, Value left, Value right) {
  const Value products = code.Binary(spv::OpIMul, left, right);
  Value sum = code.Extract(products, 0);
  for (uint32_t i = 1; i < products.type->rows; ++i) {
    sum = code.Binary(spv::OpIAdd, sum, code.Extract(products, i));
  }
  return sum;
}

Value Packed(Code& code, Value bytes) {
  bytes = code.Convert(sem::ScalarKind::kU32, bytes);
  Value word = code.Extract(bytes, 0);
  for (uint32_t i = 1; i < 4; ++i) {
    word = code.Apply(spv::OpBitFieldInsert, sem::kU32,
                      {word, code.Extract(bytes, i), code.U32(8 * i), code.U32(8)});
  }
  return word;
}

Value Unpacked(Code& code, sem::ScalarKind scalar, Value word) {
  const spv::Op extract =
      scalar == sem::ScalarKind::kI32 ? spv::OpBitFieldSExtract : spv::OpBitFieldUExtract;
  word = code.Convert(scalar, word);
  return code.Assemble(sem::VectorType(scalar, 4), [&](uint32_t i) {
    return code.Apply(extract, word.type, {word, code.U32(8 * i), code.U32(8)});
  });
}

}  // namespace

Value Direct(const Call& call) { return OnWidened(call, 1); }

Value Lanewise(const Call& call) { return OnWidened(call, call.type->rows); }

Value Columnwise(const Call& call) {
  if (!call.type->is_matrix()) return Lanewise(call);
  Code& code = call.code;
  return code.Assemble(call.type, [&](uint32_t column) {
    const Value left = code.Extract(call[0], column);
    return code.Binary(call.operation, left, code.Extract(call[1], column));
  });
}

Value Multiply(const Call& call) {
  const bool swaps = call[0].type->is_scalar();
  const Value left = call[swaps ? 1 : 0];
  const Value right = call[swaps ? 0 : 1];
  const auto product = [&](spv::Op op) { return call.code.Apply(op, call.type, {left, right}); };
  if (left.type->is_matrix()) {
    if (right.type->is_scalar()) return product(spv::OpMatrixTimesScalar);
    return product(right.type->is_matrix() ? spv::OpMatrixTimesMatrix : spv::OpMatrixTimesVector);
  }
  if (right.type->is_matrix()) return product(spv::OpVectorTimesMatrix);
  const bool scales = left.type != right.type && sem::IsFloat(call.type->scalar);
  return scales ? product(spv::OpVectorTimesScalar) : Lanewise(call);
}

// Vulkan leaves OpSRem undefined for a negative operand.
Value Remainder(const Call& call) {
  if (call.type->scalar != sem::ScalarKind::kI32) return Lanewise(call);
  Code& code = call.code;
  const Value dividend = code.Widen(call[0], call.type->rows);
  const Value divisor = code.Widen(call[1], call.type->rows);
  const Value quotient = code.Binary(spv::OpSDiv, dividend, divisor);
  return code.Binary(spv::OpISub, dividend, code.Binary(spv::OpIMul, quotient, divisor));
}

Value Shift(const Call& call) {
  constexpr int64_t kMost = 31;
  const sem::Constant known = call.ConstantAt(1);
  bool is_small = static_cast<bool>(known);
  for (uint32_t i = 0; is_small && i < call.type->rows; ++i) {
    is_small = known.lane(i).as_int() <= kMost;
  }
  if (is_small) return Direct(call);
  Code& code = call.code;
  return code.Binary(call.operation, call[0],
                     code.Binary(spv::OpBitwiseAnd, call[1], code.Integer(call[1].type, kMost)));
}

Value Bitcast(const Call& call) { return call.code.Bitcast(call.type, call[0]); }

Value OfLanes(const Call& call) { return call[0].type->is_scalar() ? call[0] : Direct(call); }

Value Select(const Call& call) {
  const Value condition = call.code.Widen(call[2], call.type->rows);
  return call.code.Apply(spv::OpSelect, call.type, {condition, call[1], call[0]});
}

Value Abs(const Call& call) {
  return call.type->scalar == sem::ScalarKind::kU32 ? call[0] : Direct(call);
}

// SPIR-V's own clamps are undefined when the bounds cross. The operation is the maximum.
Value Clamp(const Call& call) {
  GLSLstd450 minimum = call.type->scalar == sem::ScalarKind::kI32 ? GLSLstd450SMin : GLSLstd450UMin;
  if (sem::IsFloat(call.type->scalar)) minimum = GLSLstd450FMin;
  return call.code.Binary(minimum, call.code.Binary(call.operation, call[0], call[1]), call[2]);
}

Value Saturate(const Call& call) { return call.code.Saturate(call[0]); }

// SPIR-V's own is undefined when the first edge is the greater.
Value Smoothstep(const Call& call) {
  Code& code = call.code;
  const Value along = code.Binary(spv::OpFSub, call[2], call[0]);
  const Value width = code.Binary(spv::OpFSub, call[1], call[0]);
  const Value t = code.Saturate(code.Binary(spv::OpFDiv, along, width));
  const Value twice = code.Binary(spv::OpFMul, t, code.Float(call.type, 2));
  const Value rest = code.Binary(spv::OpFSub, code.Float(call.type, 3), twice);
  return code.Binary(spv::OpFMul, code.Binary(spv::OpFMul, t, t), rest);
}

Value Dot(const Call& call) {
  return sem::IsFloat(call.type->scalar) ? Direct(call) : IntegerDot(call.code, call[0], call[1]);
}

// The operation finds the bit, and gives -1 if there is none.
Value CountLeadingZeros(const Call& call) {
  const Value bit = Direct(call);
  return call.code.Binary(spv::OpISub, call.code.Integer(call.type, 31), bit);
}

Value CountTrailingZeros(const Call& call) {
  const Value bit = Direct(call);
  return call.code.Binary(GLSLstd450UMin, bit, call.code.Integer(call.type, 32));
}

// The last two arguments, the offset and the count, are cut to fit a word.
Value BitField(const Call& call) {
  Code& code = call.code;
  const size_t size = call.arguments.size();
  const Value offset = code.WithU32(GLSLstd450UMin, call[size - 2], 32);
  const Value room = code.Binary(spv::OpISub, code.U32(32), offset);
  std::array<Word, 4> operands = {call[0], call[1]};
  operands[size - 2] = offset;
  operands[size - 1] = code.Binary(GLSLstd450UMin, call[size - 1], room);
  return code.Apply(call.operation, call.type, std::span(operands.data(), size));
}

Value PackBytes(const Call& call) { return Packed(call.code, call[0]); }

Value PackClampedBytes(const Call& call) {
  Code& code = call.code;
  const sem::Type* type = call[0].type;
  const int64_t low = type->scalar == sem::ScalarKind::kI32 ? -128 : 0;
  return Packed(code,
                code.Apply(call.operation, type,
                           {call[0], code.Integer(type, low), code.Integer(type, low + 255)}));
}

Value UnpackBytes(const Call& call) { return Unpacked(call.code, call.type->scalar, call[0]); }

Value DotBytes(const Call& call) {
  const Value left = Unpacked(call.code, call.type->scalar, call[0]);
  return IntegerDot(call.code, left, Unpacked(call.code, call.type->scalar, call[1]));
}

Value ControlledDerivative(const Call& call) {
  call.code.out.Require(spv::CapabilityDerivativeControl);
  return Direct(call);
}

}  // namespace sheen::spirv::lowerings
