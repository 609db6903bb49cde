// Builtins that reinterpret bits, or pack a vector into a u32.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "src/base/float16.h"
#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/integers.h"
#include "src/resolver/const_eval/kernels.h"
#include "src/sem/scalar_bits.h"

namespace sheen::resolver {
namespace {

// The bits that each lane of a packed vector takes.
int64_t FieldBits(const sem::Type* vector) { return 32 / vector->rows; }

double NormScale(const sem::Type* vector, bool is_signed) {
  return static_cast<double>((1 << (FieldBits(vector) - (is_signed ? 1 : 0))) - 1);
}

// `kernel` gives an integer for each lane, whose low bits are kept.
template <typename Kernel>
Constant Pack(Constant vector, Kernel kernel) {
  const int64_t bits = FieldBits(vector.type());
  int64_t packed = 0;
  for (uint32_t i = 0; i < vector.type()->rows; ++i) {
    packed |= BitField(kernel(vector.lane(i)), 0, bits, false) << (i * bits);
  }
  return Constant::FromScalar(sem::kU32, Scalar::Int(packed));
}

Constant PackNorm(Constant vector, bool is_signed) {
  const double scale = NormScale(vector.type(), is_signed);
  return Pack(vector, [&](Scalar lane) {
    const double clamped = kernels::kClamp(lane.as_float(), is_signed ? -1.0 : 0.0, 1.0);
    return static_cast<int64_t>(std::floor(0.5 + scale * clamped));
  });
}

int64_t Field(Constant packed, int64_t bits, uint32_t index, bool is_signed) {
  return BitField(packed.scalar().as_int(), index * bits, bits, is_signed);
}

double UnpackNorm(Constant packed, const sem::Type* vector, uint32_t index, bool is_signed) {
  const int64_t field = Field(packed, FieldBits(vector), index, is_signed);
  return std::max(static_cast<double>(field) / NormScale(vector, is_signed), -1.0);
}

double Finite(Evaluation& e, double value) {
  if (!std::isfinite(value)) e.Refuse("the bits are those of an infinity or a NaN");
  return value;
}

// The memory of a scalar or a vector, in halves of 32-bit words.
using Halves = std::array<uint16_t, 8>;

Halves ToHalves(Constant value) {
  const ScalarKind kind = value.type()->scalar;
  Halves halves{};
  for (size_t i = 0; i < value.type()->rows; ++i) {
    const uint32_t bits = sem::BitsOf(kind, value.lane(static_cast<uint32_t>(i)));
    if (kind == ScalarKind::kF16) {
      halves[i] = static_cast<uint16_t>(bits);
    } else {
      halves[2 * i] = static_cast<uint16_t>(bits);
      halves[2 * i + 1] = static_cast<uint16_t>(bits >> 16);
    }
  }
  return halves;
}

}  // namespace

Constant ConstEval::Bitcast(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  if (args[0].type()->is_abstract()) {
    // As in browsers, an abstract integer may have the bits of an i32 as well as those of a u32.
    return e.MapInts([&](int64_t x) {
      return std::in_range<int32_t>(x) || std::in_range<uint32_t>(x)
                 ? x
                 : e.Refuse("the argument does not fit in 32 bits");
    });
  }
  const Halves halves = ToHalves(args[0]);
  const auto word = [&](size_t i) { return halves[2 * i] | uint32_t{halves[2 * i + 1]} << 16; };
  switch (result->scalar) {
    case ScalarKind::kF16:
      return e.Generate([&](uint32_t i) { return Finite(e, F16FromBits(halves[i])); });
    case ScalarKind::kF32:
      return e.Generate([&](uint32_t i) { return Finite(e, std::bit_cast<float>(word(i))); });
    default:
      return e.Generate([&](uint32_t i) { return int64_t{word(i)}; });
  }
}

Constant ConstEval::PackSnorm(const Type*, Args args) { return PackNorm(args[0], true); }

Constant ConstEval::PackUnorm(const Type*, Args args) { return PackNorm(args[0], false); }

Constant ConstEval::PackFloat(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const double largest =
      std::max(std::abs(args[0].lane(0).as_float()), std::abs(args[0].lane(1).as_float()));
  if (largest > kMaxF16 && e.can_fail()) return e.Fail(Evaluation::kOutsideF16);
  return Pack(args[0], [](Scalar lane) { return F16ToBits(RoundToF16(lane.as_float())); });
}

Constant ConstEval::PackBytes(const Type*, Args args) {
  return Pack(args[0], [](Scalar lane) { return lane.as_int(); });
}

Constant ConstEval::PackClampedBytes(const Type*, Args args) {
  const int64_t low = args[0].type()->scalar == ScalarKind::kI32 ? -128 : 0;
  return Pack(args[0], [&](Scalar lane) { return std::clamp(lane.as_int(), low, low + 255); });
}

Constant ConstEval::UnpackSnorm(const Type* result, Args args) {
  return Evaluation(*this, result, args).Generate([&](uint32_t i) {
    return UnpackNorm(args[0], result, i, true);
  });
}

Constant ConstEval::UnpackUnorm(const Type* result, Args args) {
  return Evaluation(*this, result, args).Generate([&](uint32_t i) {
    return UnpackNorm(args[0], result, i, false);
  });
}

Constant ConstEval::UnpackFloat(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Halves halves = ToHalves(args[0]);
  return e.Generate([&](uint32_t i) { return Finite(e, F16FromBits(halves[i])); });
}

Constant ConstEval::UnpackBytes(const Type* result, Args args) {
  return Evaluation(*this, result, args).Generate([&](uint32_t i) {
    return Field(args[0], 8, i, result->scalar == ScalarKind::kI32);
  });
}

Constant ConstEval::DotBytes(const Type* result, Args args) {
  const bool is_signed = result == sem::kI32;
  int64_t sum = 0;
  for (uint32_t i = 0; i < 4; ++i) {
    sum += Field(args[0], 8, i, is_signed) * Field(args[1], 8, i, is_signed);
  }
  return Constant::FromScalar(result, Scalar::Int(sum));
}

}  // namespace sheen::resolver
